/* The keys of a document, described once for reading and for writing. */

#pragma once

#include "doc/base/fields.h"

extern const NfField nf_document_fields[]; /* of an NfState */
extern const NfField nf_preset_fields[];   /* of an NfExportPreset */
extern const NfField nf_pack_fields[];     /* of NfPackOptions */

/* Every key of a slice. Those that have a type are the properties of an NfSlice. */
const NfField *nf_slice_fields (void);
