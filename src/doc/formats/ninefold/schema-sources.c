#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/base/rect.h"
#include "doc/formats/ninefold/schema-parts.h"
#include "doc/image/tiles.h"

#define MAX_FRAME 65535

/* Recipes that a key switches on, in the order in which they apply. */
static const struct
{
  NfSourceKind kind;
  const char *key;
} switches[] = { { NF_SOURCE_MARKED, "with_marks" }, { NF_SOURCE_STRAIGHT, "premultiplied" } };

static NfImageSource *
read_file (const NfSchemaReader *reader, const cJSON *object, GError **error)
{
  const char *written = nf_json_require_string (object, "image", error);
  const cJSON *item = nf_json_get (object, "frame");
  g_autofree char *key = NULL;
  NfImageSource *source;
  int frame = 0;

  if (written == NULL || (item != NULL && !nf_json_to_int (item, 0, MAX_FRAME, &frame, error)))
    return NULL;
  key = g_strdup_printf ("%d %s", frame, written);
  source = g_hash_table_lookup (reader->sources, key);
  if (source == NULL)
    {
      g_autofree char *path = nf_schema_resolve (reader, written);

      source = nf_image_source_new (path, frame);
      g_hash_table_insert (reader->sources, g_steal_pointer (&key), source);
    }
  return nf_image_source_ref (source);
}

static gboolean
read_packed (const NfSchemaReader *reader,
             const cJSON *item,
             NfImageSource **source,
             GError **error)
{
  NfFrame frame;

  if (!nf_json_to_ints (item, nf_packed_keys, (int *) &frame, error) ||
      !nf_json_to_int (nf_json_get (item, "turns"), 0, 3, &frame.turns, error) ||
      !nf_import_count_rebuilt (reader->import, &frame, error))
    return FALSE;
  nf_image_source_derive (source, NF_SOURCE_FRAME, &frame);
  return TRUE;
}

static NfImageSource *
read_image (const NfSchemaReader *reader, const cJSON *object, GError **error)
{
  g_autoptr (NfImageSource) source = read_file (reader, object, error);
  const cJSON *packed = nf_json_get (object, "packed");

  for (gsize i = 0; source != NULL && i < G_N_ELEMENTS (switches); i++)
    {
      const cJSON *item = nf_json_get (object, switches[i].key);
      gboolean is_on = FALSE;

      if (item != NULL && !nf_json_to_boolean (item, &is_on, error))
        return NULL;
      if (is_on)
        nf_image_source_derive (&source, switches[i].kind, NULL);
    }
  if (source == NULL || (packed != NULL && !read_packed (reader, packed, &source, error)))
    return NULL;
  return g_steal_pointer (&source);
}

static gboolean
read_tile (const NfSchemaReader *reader,
           const cJSON *object,
           NfImagePart *part,
           cJSON *unknown,
           GError **error)
{
  NfSlice settings = { 0 };

  part->source = read_image (reader, object, error);
  if (part->source == NULL || !nf_fields_read (nf_tile_fields (), object, &settings, error) ||
      !nf_schema_check_rect (object, settings.rect, error))
    return FALSE;
  part->frame.rect = settings.rect;
  return nf_schema_find_unknown (reader, nf_tile_fields (), object, unknown, error);
}

/* Returns 0 where the rows are not of a shape that can be joined. */
static guint
count_columns (const cJSON *rows)
{
  const int n_rows = cJSON_IsArray (rows) ? cJSON_GetArraySize (rows) : 0;
  const int n_columns = cJSON_GetArraySize (rows->child);
  const cJSON *row;

  cJSON_ArrayForEach (row, rows)
    if (!cJSON_IsArray (row) || cJSON_GetArraySize (row) != n_columns)
      return 0;
  return MAX (n_rows, n_columns) == 3 && MIN (n_rows, n_columns) % 2 == 1 ? n_columns : 0;
}

static void
clear_part (gpointer part)
{
  g_clear_pointer (&((NfImagePart *) part)->source, nf_image_source_unref);
}

static NfImageSource *
read_tiles (const NfSchemaReader *reader, const cJSON *rows, cJSON *unknown, GError **error)
{
  const guint n_columns = count_columns (rows);
  g_autoptr (GArray) parts = g_array_new (FALSE, TRUE, sizeof (NfImagePart));
  g_autoptr (cJSON) extras = cJSON_CreateArray ();
  gboolean has_extras = FALSE;

  if (n_columns == 0)
    {
      nf_fail (error, NF_ERROR_INVALID,
               _ ("“tiles” must be a list of rows: 3 rows of 3 tiles, 1 row of 3, or 3 rows of 1"));
      return NULL;
    }
  g_array_set_clear_func (parts, clear_part);
  g_array_set_size (parts, cJSON_GetArraySize (rows) * n_columns);
  for (guint i = 0; i < parts->len; i++)
    {
      const cJSON *row = cJSON_GetArrayItem (rows, (int) (i / n_columns));
      cJSON *extra = cJSON_CreateObject ();

      cJSON_AddItemToArray (extras, extra);
      if (!read_tile (reader, cJSON_GetArrayItem (row, (int) (i % n_columns)),
                      &g_array_index (parts, NfImagePart, i), extra, error))
        {
          nf_fail_in_tile (error, i, n_columns);
          return NULL;
        }
      has_extras |= extra->child != NULL;
    }
  if (has_extras)
    cJSON_AddItemToObject (unknown, "tiles", g_steal_pointer (&extras));
  return nf_image_source_new_tiles ((const NfImagePart *) parts->data, parts->len, n_columns);
}

NfImageSource *
nf_schema_read_source (const NfSchemaReader *reader,
                       const cJSON *object,
                       cJSON *unknown,
                       GError **error)
{
  const cJSON *tiles = nf_json_get (object, "tiles");

  if (tiles == NULL)
    return read_image (reader, object, error);
  if (nf_json_get (object, "image") == NULL)
    return read_tiles (reader, tiles, unknown, error);
  nf_fail (error, NF_ERROR_INVALID, _ ("it has both “image” and “tiles”; remove one"));
  return NULL;
}

static void
write_image (const NfSchemaWriter *writer, const NfImageSource *source, cJSON *object)
{
  if (source->n_parts > 0)
    write_image (writer, source->parts->source, object);
  else
    cJSON_AddStringToObject (object, "image", nf_schema_spell (writer, source->path));
  if (source->frame > 0)
    cJSON_AddNumberToObject (object, "frame", source->frame);
  for (gsize i = 0; i < G_N_ELEMENTS (switches); i++)
    if (source->kind == switches[i].kind)
      cJSON_AddTrueToObject (object, switches[i].key);
  if (source->kind == NF_SOURCE_FRAME)
    cJSON_AddItemToObjectCS (
      object, "packed", nf_json_new_ints (nf_packed_keys, (const int *) &source->parts->frame));
}

void
nf_schema_write_source (const NfSchemaWriter *writer,
                        const NfImageSource *source,
                        cJSON *object,
                        cJSON *unknown)
{
  g_autoptr (cJSON) extras = cJSON_DetachItemFromObject (unknown, "tiles");
  cJSON *rows = source->kind == NF_SOURCE_TILES ? cJSON_AddArrayToObject (object, "tiles") : NULL;
  cJSON *row = NULL;

  if (rows == NULL)
    write_image (writer, source, object);
  for (guint i = 0; rows != NULL && i < source->n_parts; i++)
    {
      const NfSlice settings = { .rect = source->parts[i].frame.rect };
      cJSON *tile = cJSON_CreateObject ();

      if (i % source->n_columns == 0)
        {
          row = cJSON_CreateArray ();
          cJSON_AddItemToArray (rows, row);
        }
      cJSON_AddItemToArray (row, tile);
      write_image (writer, source->parts[i].source, tile);
      nf_fields_write (nf_tile_fields (), tile, &settings, &(NfSlice){ 0 });
      nf_fields_restore (nf_tile_fields (), tile, &settings, cJSON_GetArrayItem (extras, (int) i));
    }
}
