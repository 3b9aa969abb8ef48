"""Unsupervised analyses of the embeddings: a UMAP of legislators, and BERTopic themes."""
