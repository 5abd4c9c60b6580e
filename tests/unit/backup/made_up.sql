-- A migration that no release has, so that tests can watch one happen.
CREATE TABLE made_up AS SELECT id FROM accounts;
