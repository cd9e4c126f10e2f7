/* A fill slot is a piece and a direction in which it fills. Each direction has three. */

#pragma once

#include "doc/model/slice-ops.h"

#define NF_FILL_SLOT_COUNT 6

typedef struct
{
  NfPiece piece;
  NfDirection direction;
} NfFillSlot;

extern const NfFillSlot nf_fill_slots[NF_FILL_SLOT_COUNT];

NfFill nf_fill_slot_get (const NfSlice *slice, NfFillSlot slot);
NfAnchor nf_fill_slot_anchor (const NfSlice *slice, NfFillSlot slot);

/* Whether the fill can change a pixel: the piece shows, and has more than one line to repeat. */
gboolean nf_fill_slot_matters (const NfSlice *slice, NfFillSlot slot);

/* Sets the fills in the order of `nf_fill_slots`, overriding only the edges that differ. */
void nf_fill_slots_set (NfSlice *slice, const NfFill fills[NF_FILL_SLOT_COUNT]);

/* NF_HIDE bits of the pieces that are drawn: they are not hidden, and their border is not 0. */
unsigned nf_visible_pieces (const NfSlice *slice);

/* The filter, but NF_NEAREST where it would smooth only a centre that is hidden or one pixel. */
NfFilter nf_effective_filter (const NfSlice *slice);
