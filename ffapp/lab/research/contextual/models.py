"""What a transformer makes of an occurrence: of the word itself, or of a mask in its place."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

import numpy as np
from tqdm import tqdm

from ffapp.core.errors import InputError
from ffapp.core.pack.vectors import Vector
from ffapp.lab.research.contextual.occurrences import Occurrence

_BATCH = 16
_MOST_TOKENS = 512


def encode_words(name: str, keys: Sequence[str]) -> Vector:
    """For each occurrence, the mean of its pieces in the last layer. Zero beyond the model's reach."""
    tokenizer, model = _load(name, "AutoModel")
    spans = defaultdict(list)
    for row, (passage, start, end) in enumerate(map(Occurrence.of, keys)):
        spans[passage].append((row, start, end))
    vectors = np.zeros((len(keys), model.config.hidden_size), np.float32)
    for texts, batch in _batches(tokenizer, list(spans)):
        states = model(batch.input_ids, attention_mask=batch.attention_mask).last_hidden_state.numpy()
        for text, pieces, offsets in zip(texts, states, batch.offset_mapping.numpy(), strict=True):
            for row, start, end in spans[text]:
                if (inside := (offsets[:, 0] < end) & (offsets[:, 1] > start)).any():
                    vectors[row] = pieces[inside].mean(axis=0)
    return vectors


def encode_gaps(name: str, keys: Sequence[str]) -> Vector:
    """For each occurrence, masked, the state from which the model computes the mask's logits.

    The logits are linear in it, so the mean state gives the mean logits, and is 300 times smaller to keep.
    """
    tokenizer, model = _load(name, "AutoModelForMaskedLM")
    masked = [
        passage[:start].replace(tokenizer.mask_token, "") + tokenizer.mask_token + passage[end:]
        for passage, start, end in map(Occurrence.of, keys)
    ]
    decoder, taken, gaps = model.get_output_embeddings(), [], {}

    def take_states(_: object, inputs: Any) -> Any:
        taken.append(inputs[0].numpy())
        return inputs[0][:, :0]  # which leaves the decoder nothing to compute

    with decoder.register_forward_pre_hook(take_states):
        for texts, batch in _batches(tokenizer, list(dict.fromkeys(masked))):
            model(batch.input_ids, attention_mask=batch.attention_mask)
            for text, states, pieces in zip(texts, taken.pop(), batch.input_ids.numpy(), strict=True):
                gaps[text] = states[pieces == tokenizer.mask_token_id][:1].sum(axis=0)
    return np.array([gaps[text] for text in masked], np.float32)


def logits_of(name: str, state: Vector) -> Vector:
    decoder = _load(name, "AutoModelForMaskedLM")[1].get_output_embeddings()
    return np.asarray(decoder(decoder.weight.new_tensor(state)), np.float32)


def pieces_of(name: str, word: str) -> list[int]:
    tokenizer = _load(name, "AutoModelForMaskedLM")[0]
    return list(tokenizer(" " + word, add_special_tokens=False).input_ids)


def _batches(tokenizer: Any, texts: list[str]) -> Iterator[tuple[list[str], Any]]:
    """Texts with as many pieces go together, which spares padding."""
    limit = {"truncation": True, "max_length": min(tokenizer.model_max_length, _MOST_TOKENS)}
    texts = sorted(texts, key=lambda text: len(tokenizer(text, **limit).input_ids))
    for start in tqdm(range(0, len(texts), _BATCH), "batches", leave=False, disable=None):
        batch = texts[start : start + _BATCH]
        yield batch, tokenizer(batch, padding=True, return_offsets_mapping=True, return_tensors="pt", **limit)


@cache
def _load(name: str, kind: str) -> tuple[Any, Any]:
    import torch
    import transformers

    # Its report of the layers that a task leaves unused reads like a failure.
    transformers.logging.set_verbosity_error()
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(name)
        model, loading = getattr(transformers, kind).from_pretrained(
            name, dtype=torch.float32, output_loading_info=True
        )
    except (OSError, ValueError) as error:
        raise InputError(f"the model {name} cannot be loaded: {str(error).splitlines()[0]}") from error
    if kind == "AutoModelForMaskedLM" and loading["missing_keys"]:
        raise InputError(f"{name} has no trained layer for filling masks: try FacebookAI/xlm-roberta-base")
    return tokenizer, model.requires_grad_(False)
