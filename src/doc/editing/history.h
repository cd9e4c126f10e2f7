/* Undo and redo, as steps that keep only the slices they changed, and no file's pixels. */

#pragma once

#include "doc/editing/selection.h"
#include "doc/model/state.h"

typedef struct
{
  NfState *state;
  NfSelection *selection; /* so that undoing shows what it changed */
} NfSnapshot;

/* Makes `self` share what `other` holds. */
void nf_snapshot_set (NfSnapshot *self, NfSnapshot other);
void nf_snapshot_rewrite (NfSnapshot *self, NfStateMap map, gpointer data);
void nf_snapshot_clear (NfSnapshot *self);

typedef struct NfHistory NfHistory;

NfHistory *nf_history_new (void);
void nf_history_free (NfHistory *self);

/* Adds a step, and forgets those that were undone. */
void nf_history_push (NfHistory *self, NfSnapshot before, NfSnapshot after);

gboolean nf_history_can_undo (const NfHistory *self);
gboolean nf_history_can_redo (const NfHistory *self);

/* Each returns the snapshot to go to, which stays the history's. */
NfSnapshot nf_history_undo (NfHistory *self);
NfSnapshot nf_history_redo (NfHistory *self);

/* Applies `map`, which must change slices one by one, to every snapshot. */
void nf_history_rewrite (NfHistory *self, NfStateMap map, gpointer data);

/* Applies `append`, which adds `count` slices at the end, to every snapshot. */
void nf_history_extend (NfHistory *self, NfStateMap append, gpointer data, guint count);
