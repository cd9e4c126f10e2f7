/* What the files that read and write a document's keys share. */

#pragma once

#include "doc/formats/ninefold/schema.h"

typedef struct
{
  NfImport *import;
  const char *folder; /* of the real file, if it was opened through a link */
  GHashTable *names;  /* of the slices so far → their ids */
  GHashTable *widget_names;
  GHashTable *sources;  /* as written → NfImageSource, so that slices share them */
  GHashTable *origins;  /* as written → NfOrigin */
  GHashTable *reported; /* unknown keys */
} NfSchemaReader;

typedef struct
{
  const char *folder;
  GHashTable *spellings; /* path → as written */
} NfSchemaWriter;

char *nf_schema_resolve (const NfSchemaReader *reader, const char *written);

/* The result belongs to the writer. */
const char *nf_schema_spell (const NfSchemaWriter *writer, const char *path);

/* Fails where `object` has a “rect”, which was read as `rect`, with no pixels. */
gboolean nf_schema_check_rect (const cJSON *object, NfRect rect, GError **error);

/* Adds to `unknown` the keys of `object` that `fields` lacks, and reports them. */
gboolean nf_schema_find_unknown (const NfSchemaReader *reader,
                                 const NfField *fields,
                                 const cJSON *object,
                                 cJSON *unknown,
                                 GError **error);

/* The same, and keeps them as text. Takes `found`, which may hold some already, or be NULL. */
gboolean nf_schema_keep_unknown (const NfSchemaReader *reader,
                                 const NfField *fields,
                                 const cJSON *object,
                                 cJSON *found,
                                 GRefString **kept,
                                 GError **error);

/* The keys of a slice that say where its pixels come from. The unknown keys of tiles go to, and
 * come out of, `unknown`. */
NfImageSource *nf_schema_read_source (const NfSchemaReader *reader,
                                      const cJSON *object,
                                      cJSON *unknown,
                                      GError **error);
void nf_schema_write_source (const NfSchemaWriter *writer,
                             const NfImageSource *source,
                             cJSON *object,
                             cJSON *unknown);

/* The keys by which a slice follows its art. The document's origins are read first. */
gboolean nf_schema_read_origins (const NfSchemaReader *reader, const cJSON *root, GError **error);
void nf_schema_write_origins (const NfSchemaWriter *writer, const GPtrArray *slices, cJSON *root);
gboolean nf_schema_read_tie (const NfSchemaReader *reader,
                             const cJSON *object,
                             NfSliceEntry *slice,
                             GError **error);
void nf_schema_write_tie (const NfSchemaWriter *writer, const NfSliceEntry *slice, cJSON *object);

/* Reads one of “widgets”, once the slices have been read. */
gboolean nf_schema_read_widget (const NfSchemaReader *reader, const cJSON *object, GError **error);
gboolean nf_schema_read_font (const NfSchemaReader *reader, const cJSON *font, GError **error);
void nf_schema_write_skin (const NfSchemaWriter *writer, const NfState *state, cJSON *root);
