/* The properties of an NfSlice, in one table. It drives comparing, copying, enlarging, the JSON,
 * the C initialiser, and what a target loses. */

#pragma once

#include "doc/base/fields.h"

/* In the order of a document. */
typedef enum
{
  NF_PROPERTY_RECT,
  NF_PROPERTY_BORDER,
  NF_PROPERTY_PADDING,
  NF_PROPERTY_OUTSET,
  NF_PROPERTY_FILL,
  NF_PROPERTY_ANCHOR,
  NF_PROPERTY_FILTER,
  NF_PROPERTY_UNDERSIZE,
  NF_PROPERTY_SCALE,
  NF_PROPERTY_HIDE,
  NF_PROPERTY_PINS,
  NF_PROPERTY_COUNT,
} NfPropertyId;

/* A set of NF_PROPERTY bits. */
typedef guint NfPropertySet;

#define NF_PROPERTY(name) (1U << NF_PROPERTY_##name)
#define NF_ALL_PROPERTIES (NF_PROPERTY (COUNT) - 1)
#define NF_ALL_SETTINGS (NF_ALL_PROPERTIES & ~NF_PROPERTY (RECT))
/* Those that a plain slice lacks. */
#define NF_SLICING_PROPERTIES (NF_PROPERTY (BORDER) | NF_PROPERTY (PINS))
#define NF_DETECTED_PROPERTIES \
  (NF_PROPERTY (BORDER) | NF_PROPERTY (FILL) | NF_PROPERTY (ANCHOR) | NF_PROPERTY (PINS))

typedef struct
{
  NfField field;
  gboolean is_length; /* in source pixels, so it grows with the art */
  gsize presence;     /* the offset of the bool without which it does not count, or 0 */

  /* Marked with N_(): what a target that does not declare it loses. */
  const char *loss;

  /* A keyword is NF_KEYWORD in C, but for this one, which has the name that follows it. */
  const char *c_exception[2];
  gboolean shares_c_line; /* with the field before it */
} NfProperty;

extern const NfProperty nf_properties[NF_PROPERTY_COUNT];

extern const char *const nf_fill_keywords[];
extern const char *const nf_anchor_keywords[];
extern const char *const nf_piece_keywords[];
extern const char *const nf_filter_keywords[];
extern const char *const nf_undersize_keywords[];

/* The same slice, with the value in force wherever it left one to its default. */
NfSlice nf_slice_normalize (const NfSlice *slice);

/* The properties that are set differently. */
NfPropertySet nf_slice_compare (const NfSlice *a, const NfSlice *b);

/* The same by the values in force, however they came to be. */
NfPropertySet nf_slice_compare_values (const NfSlice *a, const NfSlice *b);

static inline gboolean
nf_slice_equal (const NfSlice *a, const NfSlice *b)
{
  return nf_slice_compare (a, b) == 0;
}

/* Those of `properties` that do more than restate their default. */
NfPropertySet nf_slice_find_effective (const NfSlice *slice, NfPropertySet properties);

void nf_slice_copy_properties (NfSlice *to, const NfSlice *from, NfPropertySet properties);

/* Scales every length as the core would, for art that has been resized by `factor`. */
void nf_slice_enlarge (NfSlice *slice, float factor);
