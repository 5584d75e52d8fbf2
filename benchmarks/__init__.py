"""Each module measures one thing beside a peer or a baseline, in the same run."""
