/* Finds the mistakes that would show in a game. */

#pragma once

#include "doc/model/slice-entry.h"

typedef enum
{
  NF_FINDING_CUT_CORNER,
  NF_FINDING_SMEAR,
  NF_FINDING_SEAM,
  NF_FINDING_BLEED,
  NF_FINDING_NO_ROOM,
  NF_FINDING_CLEAR, /* it has no fix but to delete the slice */
  NF_FINDING_JUMP,
  NF_FINDING_NO_PART, /* it has no fix but to choose the part */
} NfFindingKind;

#define NF_FINDING_MAX_MARKS 8

typedef struct
{
  NfFindingKind kind;
  const char *message;   /* static and translated */
  const char *fix_label; /* static and translated: the text of a button; NULL for no fix */
  NfSlice fixed;         /* the slice with this mistake put right */
  guint n_marks;
  NfRect marks[NF_FINDING_MAX_MARKS]; /* the pixels at fault, in the image */
} NfFinding;

/* An array of NfFinding for a valid `slice` that `image` contains. */
GArray *nf_check_slice (const NfImage *image, const NfSlice *slice);

/* The same for a slice of a document. A plain one is never stretched, so it can only be clear. */
GArray *nf_check_entry (const NfSliceEntry *slice, const NfImage *image);

/* Whether a filter that reads past `rect` would pick up other art. */
gboolean nf_touches_other_art (const NfImage *image, NfRect rect);
