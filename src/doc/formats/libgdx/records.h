/* The lines of a libGDX atlas, in its legacy and its current syntax.
 *
 * A line with a colon is a key and its values. Any other line names a page or a region. */

#pragma once

#include "doc/base/text.h"

typedef enum
{
  NF_GDX_BOUNDS,
  NF_GDX_XY,
  NF_GDX_SIZE,
  NF_GDX_OFFSETS,
  NF_GDX_OFFSET,
  NF_GDX_ORIG,
  NF_GDX_SPLIT,
  NF_GDX_PAD,
  NF_GDX_INDEX,
  NF_GDX_ROTATE,
  NF_GDX_FILTER,
  NF_GDX_PMA,
  NF_GDX_KEY_COUNT,
} NfGdxKey;

/* A page or a region: its name and the keys below it. */
typedef struct
{
  NfSpan name;
  gboolean precedes_gap;
  NfSpan values[NF_GDX_KEY_COUNT];
  int numbers[NF_GDX_KEY_COUNT][4];
} NfGdxRecord;

static inline gboolean
nf_gdx_has (const NfGdxRecord *record, NfGdxKey key)
{
  return record->values[key].start != NULL;
}

const char *nf_gdx_key_name (NfGdxKey key);

/* Reads the record at `*cursor` in `text`, and moves to the next. Keys that come before any name
 * make a record with none. */
gboolean
nf_gdx_read_record (const char *text, const char **cursor, NfGdxRecord *record, GError **error);

/* A region's index, or -1. */
int nf_gdx_get_index (const NfGdxRecord *record);

/* The packer turns a file's closing “_3” into an index, and a skin turns it back. */
char *nf_gdx_join_name (const char *name, int index);
char *nf_gdx_get_name (const NfGdxRecord *record);

typedef gboolean (*NfGdxVisit) (const NfGdxRecord *record,
                                gboolean is_page,
                                gpointer data,
                                GError **error);

/* Visits each page and region, until one fails. */
gboolean nf_gdx_visit_records (const char *text, NfGdxVisit visit, gpointer data, GError **error);
