/* The order in which a list shows slices: each widget's together, and then the loose ones. */

#pragma once

#include "doc/model/state.h"

typedef enum
{
  NF_ROW_LOOSE,
  NF_ROW_HEADING, /* of a widget with several slices */
  NF_ROW_PART,    /* under such a heading */
} NfRowKind;

typedef struct
{
  NfRowKind kind;
  guint id; /* of the slice; for a heading, of the first under it */
} NfOutlineRow;

typedef gboolean (*NfSliceFilter) (gpointer data, const NfSliceEntry *slice);

/* An NfOutlineRow for each slice that `passes`. One that serves several widgets is under the
 * first. */
GArray *
nf_outline_new (const NfState *state, gboolean has_headings, NfSliceFilter passes, gpointer data);
