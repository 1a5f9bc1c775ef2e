<template>
  <main>
    <search-box v-model.trim="query" placeholder="Title or author" @search="search" />
    <template v-for="shelf in shelves">
      <h2 :key="shelf.name">{{ shelf.name }}</h2>
      <book-tile
        v-for="book in shelf.books"
        v-if="!book.withdrawn"
        :key="book.id"
        :book="book"
        @borrow="borrow"
        @click.native="$router.push(`/books/${book.id}`)"
      />
    </template>
    <empty-state v-if="!shelves.length" text="Nothing matches." />
    <HelpText>Search by title, author or ISBN.</HelpText>
  </main>
</template>

<script>
import BookCard from '@/components/BookCard'
import HelpText from '@/components/HelpText.vue'
import SearchBox from '../components/SearchBox'

export default {
  name: 'Catalogue',
  components: { BookTile: BookCard, HelpText, SearchBox },
  data: () => ({ query: '', shelves: [] }),
  methods: {
    async search() {
      this.shelves = await (await fetch(`/api/books?q=${encodeURIComponent(this.query)}`)).json()
    },
    borrow(book) {
      return fetch(`/api/books/${book.id}/loans`, { method: 'POST' })
    }
  }
}
</script>
