/* The six places where a slice has a fill: three across and three down. */

#pragma once

#include "doc/model/slice-ops.h"

#define NF_LANE_COUNT 6

typedef struct
{
  NfPiece piece;
  NfDirection direction;
} NfLane;

extern const NfLane nf_lanes[NF_LANE_COUNT];

NfFill nf_lane_fill (const NfSlice *slice, NfLane lane);
NfAnchor nf_lane_anchor (const NfSlice *slice, NfLane lane);

/* Whether the fill can change a pixel: the piece shows, and has more than one line to repeat. */
gboolean nf_lane_matters (const NfSlice *slice, NfLane lane);

/* Sets the fills in the order of `nf_lanes`, overriding only the edges that differ. */
void nf_lanes_set (NfSlice *slice, const NfFill fills[NF_LANE_COUNT]);

/* NF_HIDE bits of the pieces that are drawn: they are not hidden, and their border is not 0. */
unsigned nf_visible_pieces (const NfSlice *slice);

/* The filter, but NF_NEAREST where it would smooth only a centre that is hidden or one pixel. */
NfFilter nf_effective_filter (const NfSlice *slice);
