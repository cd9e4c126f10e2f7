/* A slice as an atlas has it, and what an export needs in order to change it there. */

#pragma once

#include "doc/base/json.h"
#include "doc/base/text.h"
#include "doc/model/properties.h"
#include "doc/model/slice-entry.h"

typedef struct NfTextPatch NfTextPatch;

typedef struct
{
  char *name; /* as it is written there */
  int index;  /* libGDX's, or -1 */
  NfFrame frame;
  gboolean has_borders;
  const char *line;          /* where it starts, in a text… */
  const cJSON *object;       /* …or in JSON */
  const NfSliceEntry *slice; /* what the reader made of it */
} NfRegion;

typedef struct
{
  const NfRegion *region;
  NfSlice settings;      /* what it is to have */
  NfPropertySet changed; /* any of the rectangle, the border and the padding */
  gboolean has_borders;
} NfRegionEdit;

/* What an atlas format that Ninefold both reads and writes declares. */
typedef struct
{
  const char *suffix;     /* of the file that an export writes */
  int turns;              /* that its packer gives a rotated frame */
  gboolean measures_kept; /* borders count from the pixels that the packer kept */
  gboolean has_scale;

  /* `edits` is of NfRegionEdit. `json` is the parsed text, where the syntax is JSON. */
  void (*patch) (NfTextPatch *patch, const cJSON *json, const GArray *edits);
} NfAtlasRules;
