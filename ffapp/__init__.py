"""False Friends: the words that would mislead a speaker of your language."""
