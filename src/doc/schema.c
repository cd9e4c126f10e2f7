#include "config.h"

#include "doc/schema.h"

#include <glib/gi18n.h>

#include "doc/error.h"
#include "doc/fields.h"
#include "doc/geometry.h"
#include "doc/keywords.h"
#include "doc/path.h"

#define MAX_FRAME 65535
#define OPEN_DEPTH 3

static const char *const rect_keys[] = { "x", "y", "w", "h", NULL };
static const char *const side_keys[] = { "left", "top", "right", "bottom", NULL };
static const char *const axis_keys[] = { "x", "y", NULL };
static const char *const fill_keys[] = { "x", "y", "top", "bottom", "left", "right", NULL };
static const char *const pack_keys[] = {
  "shrink", "power_of_two", "extrude", "max_size", "mips", NULL,
};

typedef struct
{
  int frame;
  NfSlice settings;
} Record;

#define AT(member) offsetof (Record, settings.member)

static const NfField slice_fields[] = {
  { "name" },
  { "image" },
  { "frame", NF_FIELD_NUMBER, offsetof (Record, frame), 0, MAX_FRAME },
  { "rect", NF_FIELD_NUMBER, AT (rect), 0, NF_MAX_SIDE, .members = rect_keys },
  { "border", NF_FIELD_NUMBER, AT (border), 0, NF_MAX_SIDE, .members = side_keys, 4 },
  { "padding", NF_FIELD_NUMBER, AT (padding), 0, NF_MAX_SIDE, .members = side_keys, 4 },
  { "fill", NF_FIELD_KEYWORD, AT (fill), .keywords = nf_fill_keywords, fill_keys, 2 },
  { "anchor", NF_FIELD_KEYWORD, AT (anchor), .keywords = nf_anchor_keywords, axis_keys, 2 },
  { "filter", NF_FIELD_KEYWORD, AT (filter), .keywords = nf_filter_keywords },
  { "undersize", NF_FIELD_KEYWORD, AT (undersize), .keywords = nf_undersize_keywords },
  { "scale", NF_FIELD_NUMBER, AT (scale), 1, NF_MAX_SCALE },
  { "hide" },
  { "pins", .members = axis_keys },
  /* The json export works these out, so they are neither read nor kept. */
  { "image_size" },
  { "min_size" },
  { "uv" },
  { "pieces" },
  { NULL },
};

static const NfField plan_fields[] = {
  { "target" },
  { "path" },
  { "scale", NF_FIELD_NUMBER, offsetof (NfPlan, scale), 1, NF_MAX_SCALE },
  { "strict", NF_FIELD_SWITCH, offsetof (NfPlan, strict) },
  { "embed", NF_FIELD_SWITCH, offsetof (NfPlan, embed) },
  { "pack", .members = pack_keys },
  { NULL },
};

static const NfField pack_fields[] = {
  { "shrink", NF_FIELD_SWITCH, offsetof (NfPackOptions, shrink) },
  { "power_of_two", NF_FIELD_SWITCH, offsetof (NfPackOptions, power_of_two) },
  { "extrude", NF_FIELD_NUMBER, offsetof (NfPackOptions, extrude), 0, NF_MAX_EXTRUDE },
  { "max_size", NF_FIELD_NUMBER, offsetof (NfPackOptions, max_size), 1, NF_MAX_SIDE },
  { "mips", NF_FIELD_NUMBER, offsetof (NfPackOptions, mips), 0, NF_MAX_MIPS },
  { NULL },
};

static const NfField document_fields[] = {
  { "ninefold" }, { "slices" },
  { "exports" },  { "auto_export", NF_FIELD_SWITCH, offsetof (NfProject, auto_export) },
  { NULL },
};

/* Negative padding marks the sides that a file leaves out. */
static const Record default_record = {
  .settings = { .padding = { -1, -1, -1, -1 }, .fill = { NF_STRETCH, NF_STRETCH }, .scale = 1 },
};

typedef struct
{
  NfImport *import;
  GHashTable *names;    /* of the slices so far */
  GHashTable *sources;  /* so that slices share them */
  GHashTable *reported; /* unknown keys */
} Reader;

static gboolean
keep_unknown (const Reader *reader,
              const NfField *fields,
              const cJSON *object,
              GRefString **kept,
              GError **error)
{
  g_autoptr (cJSON) unknown = cJSON_CreateObject ();
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  if (!nf_fields_sift (fields, object, unknown, names, error))
    return FALSE;
  for (guint i = 0; i < names->len; i++)
    if (g_hash_table_add (reader->reported, g_strdup (names->pdata[i])))
      nf_import_note (reader->import, _("the key “%s” is unknown; it has no effect, and is kept"),
                                         (const char *) names->pdata[i]);
  if (names->len > 0)
    {
      g_autoptr (GString) text = nf_json_print (unknown, 0);

      *kept = g_ref_string_new (text->str);
    }
  return TRUE;
}

static gboolean
read_piece (const cJSON *item, unsigned *hide, GError **error)
{
  const char *text = nf_json_to_string (item, error);
  int piece;

  if (text == NULL || !nf_keyword_parse (nf_piece_keywords, text, &piece, error))
    return FALSE;
  *hide |= NF_HIDE (piece);
  return TRUE;
}

static gboolean
read_hide (const cJSON *list, unsigned *hide, GError **error)
{
  const cJSON *item;

  if (cJSON_IsString (list) && list->valuestring[0] != '\0')
    return read_piece (list, hide, error) || nf_fail_in_key (error, list->string);
  if (list != NULL && !nf_json_expect_array (list, error))
    return FALSE;
  cJSON_ArrayForEach (item, list)
    if (!read_piece (item, hide, error))
      return nf_fail_in_key (error, list->string);
  return TRUE;
}

static gboolean
read_band (const cJSON *pair, NfBands *pins, GError **error)
{
  NfBand *band = &pins->bands[pins->count];

  if (pins->count == NF_MAX_PINS)
    return nf_fail (error, NF_ERROR_LIMIT,
                    _("there are more pins than the limit of %d an axis"), NF_MAX_PINS);
  if (!cJSON_IsArray (pair) || cJSON_GetArraySize (pair) != 2)
    return nf_fail (error, NF_ERROR_INVALID, _("each pin must be a pair, such as [4, 9]"));
  pins->count++;
  return nf_json_to_int (pair->child, 0, NF_MAX_SIDE, &band->from, error) &&
         nf_json_to_int (pair->child->next, 0, NF_MAX_SIDE, &band->to, error);
}

static gboolean
read_bands (const cJSON *list, NfBands *pins, GError **error)
{
  const cJSON *pair;

  if (list != NULL && !nf_json_expect_array (list, error))
    return FALSE;
  cJSON_ArrayForEach (pair, list)
    if (!read_band (pair, pins, error))
      return nf_fail_in_key (error, list->string);
  return TRUE;
}

static gboolean
read_pins (const cJSON *object, NfPins *pins, GError **error)
{
  if (object == NULL || !nf_json_expect_object (object, error))
    return object == NULL;
  return (read_bands (nf_json_get (object, "x"), &pins->x, error) &&
          read_bands (nf_json_get (object, "y"), &pins->y, error)) ||
         nf_fail_in_key (error, object->string);
}

static void
complete_padding (NfSlice *settings)
{
  int *padding = (int *) &settings->padding;
  const int *border = (const int *) &settings->border;

  for (int side = 0; side < 4; side++)
    settings->has_padding |= padding[side] >= 0;
  for (int side = 0; side < 4; side++)
    if (padding[side] < 0)
      padding[side] = settings->has_padding ? border[side] : 0;
}

static gboolean
read_record (const cJSON *object, Record *record, GError **error)
{
  NfSlice *settings = &record->settings;

  if (!nf_fields_read (slice_fields, object, record, error) ||
      !read_hide (nf_json_get (object, "hide"), &settings->hide, error) ||
      !read_pins (nf_json_get (object, "pins"), &settings->pins, error))
    return FALSE;
  if (nf_json_get (object, "rect") != NULL && (settings->rect.w == 0 || settings->rect.h == 0))
    return nf_fail (error, NF_ERROR_INVALID, _("“rect” is empty"));
  complete_padding (settings);
  return TRUE;
}

static const NfSource *
share_source (const Reader *reader, const char *written, int frame)
{
  g_autofree char *key = g_strdup_printf ("%d %s", frame, written);
  NfSource *source = g_hash_table_lookup (reader->sources, key);

  if (source == NULL)
    {
      g_autofree char *path = nf_path_resolve (reader->import->input->folder, written);

      source = nf_source_new (path, frame);
      g_hash_table_insert (reader->sources, g_steal_pointer (&key), source);
    }
  return source;
}

static gboolean
read_slice (const Reader *reader, const cJSON *object, GError **error)
{
  GPtrArray *slices = reader->import->project->slices;
  const char *name = nf_json_require_string (object, "name", error);
  const char *image = name != NULL ? nf_json_require_string (object, "image", error) : NULL;
  Record record = default_record;
  NfDocSlice *slice;

  if (name == NULL)
    {
      /* Translators: this comes before the cause of an error. */
      g_prefix_error (error, _("slice number %u: "), slices->len + 1);
      return FALSE;
    }
  if (image == NULL || !read_record (object, &record, error))
    return nf_fail_in_slice (error, name);
  if (!g_hash_table_add (reader->names, (gpointer) name))
    {
      nf_fail (error, NF_ERROR_INVALID, _("an earlier slice has the same “name”"));
      return nf_fail_in_slice (error, name);
    }

  slice = nf_doc_slice_new (name, share_source (reader, image, record.frame), &record.settings);
  g_ptr_array_add (slices, slice);
  if (!keep_unknown (reader, slice_fields, object, &slice->unknown, error))
    return nf_fail_in_slice (error, name);
  return nf_doc_slice_validate (slice, NULL, error);
}

static gboolean
read_packing (const cJSON *item, NfPlan *plan, GError **error)
{
  if (!cJSON_IsObject (item))
    return item == NULL || nf_json_to_boolean (item, &plan->pack, error);
  plan->pack = TRUE;
  return nf_fields_read (pack_fields, item, &plan->packing, error) ||
         nf_fail_in_key (error, item->string);
}

static gboolean
read_plan (const Reader *reader, const cJSON *object, GError **error)
{
  GPtrArray *plans = reader->import->project->exports;
  const char *target = nf_json_require_string (object, "target", error);
  const char *path = target != NULL ? nf_json_require_string (object, "path", error) : NULL;
  g_autofree char *folder = path ? nf_path_resolve (reader->import->input->folder, path) : NULL;
  g_autoptr (NfPlan) plan = folder != NULL ? nf_plan_new (target, folder) : NULL;

  if (plan == NULL || !nf_fields_read (plan_fields, object, plan, error) ||
      !read_packing (nf_json_get (object, "pack"), plan, error) ||
      !keep_unknown (reader, plan_fields, object, &plan->unknown, error))
    {
      /* Translators: this comes before the cause of an error. */
      g_prefix_error (error, _("export number %u: "), plans->len + 1);
      return FALSE;
    }
  g_ptr_array_add (plans, g_steal_pointer (&plan));
  return TRUE;
}

static gboolean
read_each (const Reader *reader,
           const cJSON *list,
           gboolean (*read_one) (const Reader *, const cJSON *, GError **),
           GError **error)
{
  const cJSON *item;

  if (list != NULL && !nf_json_expect_array (list, error))
    return FALSE;
  cJSON_ArrayForEach (item, list)
    if (!read_one (reader, item, error))
      return FALSE;
  return TRUE;
}

static gboolean
check_version (const cJSON *root, GError **error)
{
  const cJSON *item = nf_json_require (root, "ninefold", error);
  int version;

  if (item == NULL || !nf_json_to_int (item, 1, G_MAXINT, &version, error))
    return FALSE;
  return version <= NF_DOCUMENT_VERSION ||
         nf_fail (
           error, NF_ERROR_UNSUPPORTED,
           _("the document has format %d, which needs a newer Ninefold; this one reads format %d"),
              version, NF_DOCUMENT_VERSION);
}

gboolean
nf_schema_read (NfImport *import, GError **error)
{
  const cJSON *root = import->input->json;
  const cJSON *slices =
    check_version (root, error) ? nf_json_require (root, "slices", error) : NULL;
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) reported = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) sources =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) nf_source_unref);
  const Reader reader = { import, names, sources, reported };

  return slices != NULL && nf_import_check_count (cJSON_GetArraySize (slices), error) &&
         nf_fields_read (document_fields, root, import->project, error) &&
         keep_unknown (&reader, document_fields, root, &import->project->unknown, error) &&
         read_each (&reader, slices, read_slice, error) &&
         read_each (&reader, nf_json_get (root, "exports"), read_plan, error);
}

static Record
make_record (int frame, const NfSlice *settings, NfForm form)
{
  Record record = { frame, *settings };
  NfFills *fill = &record.settings.fill;

  record.settings.scale = MAX (settings->scale, 1);
  record.settings.padding = settings->has_padding || form == NF_FORM_LONG
                              ? nf_slice_padding (settings)
                              : default_record.settings.padding;
  fill->x = nf_fill_x (settings, NF_MIDDLE);
  fill->y = nf_fill_y (settings, NF_MIDDLE);
  if (form == NF_FORM_LONG)
    *fill = (NfFills){ fill->x,
                       fill->y,
                       nf_fill_x (settings, NF_TOP),
                       nf_fill_x (settings, NF_BOTTOM),
                       nf_fill_y (settings, NF_LEFT),
                       nf_fill_y (settings, NF_RIGHT) };
  return record;
}

static void
write_hide (cJSON *object, unsigned hide)
{
  cJSON *list = cJSON_AddArrayToObject (object, "hide");

  for (NfPiece piece = 0; piece < NF_PIECE_COUNT; piece++)
    if (hide & NF_HIDE (piece))
      cJSON_AddItemToArray (list, cJSON_CreateStringReference (nf_piece_keywords[piece]));
}

static void
write_pins (cJSON *object, const NfPins *pins, NfForm form)
{
  const NfBands *const axes[] = { &pins->x, &pins->y };
  cJSON *both = cJSON_AddObjectToObject (object, "pins");

  for (int axis = 0; axis < 2; axis++)
    if (axes[axis]->count > 0 || form == NF_FORM_LONG)
      {
        cJSON *list = cJSON_AddArrayToObject (both, axis_keys[axis]);

        for (int i = 0; i < axes[axis]->count; i++)
          cJSON_AddItemToArray (list,
                                cJSON_CreateIntArray ((const int *) &axes[axis]->bands[i], 2));
      }
}

cJSON *
nf_schema_new_slice (
  const char *name, const char *image, int frame, const NfSlice *settings, NfForm form)
{
  const Record record = make_record (frame, settings, form);
  cJSON *object = cJSON_CreateObject ();

  cJSON_AddStringToObject (object, "name", name);
  cJSON_AddStringToObject (object, "image", image);
  nf_fields_write (slice_fields, object, &record, form == NF_FORM_SHORT ? &default_record : NULL);
  if (settings->hide != 0 || form == NF_FORM_LONG)
    write_hide (object, settings->hide);
  if (settings->pins.x.count + settings->pins.y.count > 0 || form == NF_FORM_LONG)
    write_pins (object, &settings->pins, form);
  return object;
}

static cJSON *
write_slice (const NfDocSlice *slice, const char *image)
{
  const int frame = slice->source->frame;
  cJSON *object = nf_schema_new_slice (slice->name, image, frame, &slice->settings, NF_FORM_SHORT);
  g_autoptr (cJSON) unknown = slice->unknown ? cJSON_Parse (slice->unknown) : NULL;
  const Record record = make_record (frame, &slice->settings, NF_FORM_SHORT);

  /* What was inside a rectangle or a padding goes when the artist removes that. */
  if (nf_doc_slice_is_whole (slice))
    cJSON_DeleteItemFromObject (unknown, "rect");
  if (!slice->settings.has_padding)
    cJSON_DeleteItemFromObject (unknown, "padding");
  nf_fields_restore (slice_fields, object, &record, unknown);
  return object;
}

static void
write_slices (cJSON *list, const GPtrArray *slices, const char *folder)
{
  g_autoptr (GHashTable) spellings = nf_source_table_new (g_free);

  for (guint i = 0; i < slices->len; i++)
    {
      const NfDocSlice *slice = slices->pdata[i];

      if (!g_hash_table_contains (spellings, slice->source))
        g_hash_table_insert (spellings, nf_source_ref (slice->source),
                             nf_path_relative (folder, slice->source->path));
      cJSON_AddItemToArray (list,
                            write_slice (slice, g_hash_table_lookup (spellings, slice->source)));
    }
}

static cJSON *
write_plan (const NfPlan *plan, const char *folder)
{
  g_autofree char *path = nf_path_relative (folder, plan->folder);
  g_autoptr (cJSON) unknown = plan->unknown ? cJSON_Parse (plan->unknown) : NULL;
  cJSON *object = cJSON_CreateObject ();

  cJSON_AddStringToObject (object, "target", plan->target);
  cJSON_AddStringToObject (object, "path", path);
  nf_fields_write (plan_fields, object, plan, &(NfPlan){ 0 });
  if (plan->pack)
    nf_fields_write (pack_fields, cJSON_AddObjectToObject (object, "pack"), &plan->packing,
                     &NF_PACK_DEFAULTS);
  else
    cJSON_DeleteItemFromObject (unknown, "pack");
  nf_fields_restore (plan_fields, object, plan, unknown);
  return object;
}

cJSON *
nf_schema_new_document (cJSON **slices)
{
  cJSON *root = cJSON_CreateObject ();

  cJSON_AddNumberToObject (root, "ninefold", NF_DOCUMENT_VERSION);
  *slices = cJSON_AddArrayToObject (root, "slices");
  return root;
}

GString *
nf_schema_print (cJSON *document)
{
  GString *text = nf_json_print (document, OPEN_DEPTH);

  cJSON_Delete (document);
  return text;
}

GString *
nf_schema_write (const NfProject *project, const char *folder)
{
  g_autoptr (cJSON) unknown = project->unknown ? cJSON_Parse (project->unknown) : NULL;
  cJSON *slices;
  cJSON *root = nf_schema_new_document (&slices);
  cJSON *plans = project->exports->len > 0 ? cJSON_AddArrayToObject (root, "exports") : NULL;

  write_slices (slices, project->slices, folder);
  for (guint i = 0; i < project->exports->len; i++)
    cJSON_AddItemToArray (plans, write_plan (project->exports->pdata[i], folder));
  nf_fields_write (document_fields, root, project, &(NfProject){ 0 });
  nf_fields_restore (document_fields, root, project, unknown);
  return nf_schema_print (root);
}
