#include "doc/formats/libgdx/records.h"

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/base/json.h"

static const struct
{
  const char *name;
  int count; /* of its numbers; with none, its value is words */
} keys[NF_GDX_KEY_COUNT] = {
  [NF_GDX_BOUNDS] = { "bounds", 4 }, [NF_GDX_XY] = { "xy", 2 },
  [NF_GDX_SIZE] = { "size", 2 },     [NF_GDX_OFFSETS] = { "offsets", 4 },
  [NF_GDX_OFFSET] = { "offset", 2 }, [NF_GDX_ORIG] = { "orig", 2 },
  [NF_GDX_SPLIT] = { "split", 4 },   [NF_GDX_PAD] = { "pad", 4 },
  [NF_GDX_INDEX] = { "index", 1 },   [NF_GDX_ROTATE] = { "rotate" },
  [NF_GDX_FILTER] = { "filter" },    [NF_GDX_PMA] = { "pma" },
};

const char *
nf_gdx_key_name (NfGdxKey key)
{
  return keys[key].name;
}

static gboolean
read_numbers (NfSpan rest, int count, int *numbers, GError **error)
{
  for (int i = 0; i < count; i++)
    if (!nf_span_to_int (nf_span_split (&rest, ','), &numbers[i], error))
      return FALSE;
  return count == 0 || rest.start == rest.end ||
         nf_fail (error, NF_ERROR_INVALID, _ ("there are too many numbers"));
}

static gboolean
read_key (NfGdxRecord *record, NfSpan name, NfSpan value, GError **error)
{
  for (NfGdxKey key = 0; key < NF_GDX_KEY_COUNT; key++)
    {
      if (!nf_span_is (name, keys[key].name))
        continue;
      if (nf_gdx_has (record, key))
        return nf_fail (error, NF_ERROR_INVALID,
                        _ ("“%s” is given twice; a name above it is missing or has a colon"),
                        keys[key].name);
      record->values[key] = nf_span_trim (value);
      return read_numbers (value, keys[key].count, record->numbers[key], error) ||
             nf_fail_in_key (error, keys[key].name);
    }
  return TRUE;
}

gboolean
nf_gdx_read_record (const char *text, const char **cursor, NfGdxRecord *record, GError **error)
{
  const char *start = *cursor;

  *record = (NfGdxRecord){ 0 };
  for (const char *next = start; *next != '\0'; *cursor = next)
    {
      NfSpan rest = nf_text_next_line (&next);
      const NfSpan name = nf_span_split (&rest, ':');

      if (rest.start != NULL)
        {
          if (!read_key (record, name, rest, error))
            return nf_fail_at (error, text, name.start);
        }
      else if (name.start == name.end)
        record->precedes_gap = TRUE;
      else if (*cursor == start)
        record->name = name;
      else
        break;
    }
  return TRUE;
}

int
nf_gdx_get_index (const NfGdxRecord *record)
{
  return nf_gdx_has (record, NF_GDX_INDEX) ? MAX (record->numbers[NF_GDX_INDEX][0], -1) : -1;
}

char *
nf_gdx_join_name (const char *name, int index)
{
  return index < 0 ? g_strdup (name) : g_strdup_printf ("%s_%d", name, index);
}

char *
nf_gdx_get_name (const NfGdxRecord *record)
{
  g_autofree char *name = nf_span_dup (record->name);

  return nf_gdx_join_name (name, nf_gdx_get_index (record));
}

gboolean
nf_gdx_visit_records (const char *text, NfGdxVisit visit, gpointer data, GError **error)
{
  gboolean follows_gap = TRUE;
  NfGdxRecord record;

  for (const char *cursor = text; *cursor != '\0';)
    {
      if (!nf_gdx_read_record (text, &cursor, &record, error))
        return FALSE;
      if (record.name.start == NULL)
        continue;
      if (!visit (&record,
                  follows_gap && !nf_gdx_has (&record, NF_GDX_BOUNDS) &&
                    !nf_gdx_has (&record, NF_GDX_XY),
                  data, error))
        return nf_fail_at (error, text, record.name.start);
      follows_gap = record.precedes_gap;
    }
  return TRUE;
}
