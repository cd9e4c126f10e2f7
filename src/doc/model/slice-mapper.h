/* Changes slices one by one in any number of states, which go on sharing those that they shared. */

#pragma once

#include "doc/model/state.h"

/* Returns a changed copy, or NULL to leave the slice alone. */
typedef NfSliceEntry *(*NfSliceMap) (const NfSliceEntry *slice, gpointer data);

typedef struct NfSliceMapper NfSliceMapper;

NfSliceMapper *nf_slice_mapper_new (NfSliceMap map, gpointer data);
void nf_slice_mapper_free (NfSliceMapper *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfSliceMapper, nf_slice_mapper_free)

/* An NfStateMap. */
NfState *nf_slice_mapper_map (const NfState *state, gpointer data);
