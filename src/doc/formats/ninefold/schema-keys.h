/* The keys of a document, described once for reading and for writing. */

#pragma once

#include "doc/formats/ninefold/fields.h"

/* What the plain keys of a slice hold. */
typedef struct
{
  int frame;
  NfSlice settings;
} NfRecord;

extern const NfRecord nf_default_record;

extern const NfField nf_document_fields[]; /* of an NfProject */
extern const NfField nf_slice_fields[];    /* of an NfRecord */
extern const NfField nf_preset_fields[];   /* of an NfExportPreset */
extern const NfField nf_pack_fields[];     /* of NfPackOptions */

extern const char *const nf_axis_keys[];
