"""A small random BertJapanese: the `paper` profile's architecture and tokenizer."""

import unicodedata
from itertools import product
from string import printable


def list_characters():
    """Return ASCII and rows 1-47 of JIS X 0208: punctuation, kana and the 2,965 level 1 kanji."""
    codes = product(range(0xA1, 0xD0), range(0xA1, 0xFF))
    japanese = "".join(bytes(code).decode("euc_jp", "ignore") for code in codes)
    characters = set(unicodedata.normalize("NFKC", printable + japanese))
    return sorted(character for character in characters if not character.isspace())


def save_tiny_bert(directory):
    import torch
    from transformers import BertConfig, BertJapaneseTokenizer, BertModel

    characters = list_characters()
    vocabulary = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *characters]
    vocabulary += [f"##{character}" for character in characters]
    directory.mkdir(parents=True, exist_ok=True)
    (directory / "vocab.txt").write_text("\n".join(vocabulary) + "\n", encoding="utf-8")
    BertJapaneseTokenizer(
        str(directory / "vocab.txt"),
        word_tokenizer_type="mecab",
        mecab_kwargs={"mecab_dic": "unidic_lite"},
    ).save_pretrained(directory)
    torch.manual_seed(0)
    config = BertConfig(
        vocab_size=len(vocabulary),
        hidden_size=32,
        num_hidden_layers=1,
        num_attention_heads=2,
        intermediate_size=64,
        max_position_embeddings=128,
    )
    BertModel(config).save_pretrained(directory)
    return directory
