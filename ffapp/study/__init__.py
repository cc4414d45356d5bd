"""The learner's words: their store, their marks on a text, the word list and practice."""

from ffapp.study.errors import DamagedStoreError, NewerStoreError, StoreError
from ffapp.study.marks import Marks, Status, apply_marks, tidy_meanings
from ffapp.study.notebook import Example, Notebook, example_of
from ffapp.study.practice import Source, Workload, new_round, record_answer, workload
from ffapp.study.progress import Day, history
from ffapp.study.questions import Question
from ffapp.study.reviews import review_file
from ffapp.study.saved import saved_words
from ffapp.study.store import Store, default_store_path
from ffapp.study.words import COMMONEST_TRAPS, Order, Query, Word, list_words

__all__ = [
    "COMMONEST_TRAPS",
    "DamagedStoreError",
    "Day",
    "Example",
    "Marks",
    "NewerStoreError",
    "Notebook",
    "Order",
    "Query",
    "Question",
    "Source",
    "Status",
    "Store",
    "StoreError",
    "Word",
    "Workload",
    "apply_marks",
    "default_store_path",
    "example_of",
    "history",
    "list_words",
    "new_round",
    "record_answer",
    "review_file",
    "saved_words",
    "tidy_meanings",
    "workload",
]
