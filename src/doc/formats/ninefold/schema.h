/* The JSON of a .nine.json document, read and written from one description of its keys. */

#pragma once

#include "doc/formats/interface/reader.h"
#include "doc/model/properties.h"

#define NF_DOCUMENT_VERSION 1
#define NF_DOCUMENT_SUFFIX ".nine.json"

typedef enum
{
  NF_FORM_SHORT, /* defaults left out, as people write it */
  NF_FORM_LONG,  /* every key spelled out, for programs */
} NfForm;

extern const NfField nf_document_fields[]; /* of an NfState */
extern const NfField nf_preset_fields[];   /* of an NfExportPreset */
extern const NfField nf_widget_fields[];   /* of an NfWidgetEntry */
extern const NfField nf_inferred_fields[]; /* of an NfSliceEntry */
extern const NfField nf_pack_fields[];     /* of NfPackOptions */

/* Every key of a slice. Those that have a type are the properties of an NfSlice. */
const NfField *nf_slice_fields (void);
const NfField *nf_tile_fields (void);

/* The members of “packed”, in the order of an NfFrame. */
extern const char *const nf_packed_keys[];

/* Fills the import's project from its JSON. Images are not opened. */
gboolean nf_schema_read (NfImport *import, GError **error);

/* The text of a document in `folder`. No pixels may be without a file. */
GString *nf_schema_write (const NfProject *project, const char *folder);

/* A document with no slices; `slices` receives the array to add them to. */
cJSON *nf_schema_new_document (cJSON **slices);

void nf_schema_write_settings (cJSON *object, const NfSlice *settings, NfForm form);

/* Adds the document's “font”. */
void nf_schema_write_font (cJSON *root, const char *file, int size);

/* Takes `document`. */
GString *nf_schema_print (cJSON *document);
