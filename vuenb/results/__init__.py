"""Templates, traces and what is made of them: plain objects over the layers below."""
