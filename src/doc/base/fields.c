#include "doc/base/fields.h"

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/base/text.h"

#define MAX_UNKNOWN_KEYS 1000

gboolean
nf_keyword_parse (const char *const *keywords, const char *text, int *value, GError **error)
{
  const int first = keywords[0][0] == '\0' ? 1 : 0;
  g_autofree char *word = g_strstrip (g_strdup (text));
  g_autofree char *choices = NULL;

  for (int i = first; keywords[i] != NULL; i++)
    if (g_ascii_strcasecmp (keywords[i], word) == 0)
      {
        *value = i;
        return TRUE;
      }
  choices = g_strjoinv (", ", (char **) keywords + first);
  return nf_fail (error, NF_ERROR_INVALID, _ ("“%s” is not one of: %s"), text, choices);
}

int
nf_field_count_values (const NfField *field)
{
  return field->members != NULL ? (int) g_strv_length ((char **) field->members) : 1;
}

/* How many ints one value takes. */
static gsize
get_stride (const NfField *field)
{
  return field->type == NF_FIELD_BANDS ? sizeof (NfBands) / sizeof (int) : 1;
}

gsize
nf_field_size (const NfField *field)
{
  return nf_field_count_values (field) * get_stride (field) * sizeof (int);
}

static gboolean
read_keyword (const NfField *field, const cJSON *item, int *value, GError **error)
{
  const char *text = nf_json_to_string (item, error);

  return text != NULL && (nf_keyword_parse (field->keywords, text, value, error) ||
                          nf_fail_in_key (error, item->string));
}

static gboolean
read_flag (const NfField *field, const cJSON *item, int *flags, GError **error)
{
  int bit;

  if (!read_keyword (field, item, &bit, error))
    return FALSE;
  *flags |= 1 << bit;
  return TRUE;
}

static gboolean
read_band (const cJSON *pair, NfBands *pins, GError **error)
{
  NfBand *band = &pins->bands[pins->count];

  if (pins->count == NF_MAX_PINS)
    return nf_fail (error, NF_ERROR_LIMIT, _ ("there are more pins than the limit of %d an axis"),
                    NF_MAX_PINS);
  if (!cJSON_IsArray (pair) || cJSON_GetArraySize (pair) != 2)
    return nf_fail (error, NF_ERROR_INVALID, _ ("each pin must be a pair, such as [4, 9]"));
  pins->count++;
  return nf_json_to_int (pair->child, 0, NF_MAX_SIDE, &band->from, error) &&
         nf_json_to_int (pair->child->next, 0, NF_MAX_SIDE, &band->to, error);
}

/* Flags or bands. A lone flag needs no brackets. */
static gboolean
read_list (const NfField *field, const cJSON *item, int *value, GError **error)
{
  const gboolean is_flags = field->type == NF_FIELD_FLAGS;
  const cJSON *element;

  if (is_flags && cJSON_IsString (item) && item->valuestring[0] != '\0')
    return read_flag (field, item, value, error);
  if (!nf_json_expect_array (item, error))
    return FALSE;
  cJSON_ArrayForEach (element, item)
    if (is_flags ? !read_flag (field, element, value, error)
                 : !read_band (element, (NfBands *) value, error))
      return nf_fail_in_key (error, item->string);
  return TRUE;
}

static gboolean
read_value (const NfField *field, const cJSON *item, int *value, GError **error)
{
  switch (field->type)
    {
    case NF_FIELD_NUMBER:
      return nf_json_to_int (item, field->min, field->max, value, error);
    case NF_FIELD_FRACTION:
      return nf_json_to_fraction (item, field->min, field->max, (float *) value, error);
    case NF_FIELD_SWITCH:
      return nf_json_to_boolean (item, value, error);
    case NF_FIELD_KEYWORD:
      return read_keyword (field, item, value, error);
    default:
      return read_list (field, item, value, error);
    }
}

static gboolean
read_members (const NfField *field, const cJSON *object, int *values, GError **error)
{
  for (int i = 0; field->members[i] != NULL; i++)
    {
      const cJSON *item = nf_json_get (object, field->members[i]);

      if (field->needs_all && nf_json_require (object, field->members[i], error) == NULL)
        return FALSE;
      if (item != NULL && !read_value (field, item, values + i * get_stride (field), error))
        return nf_fail_in_key (error, object->string);
    }
  return TRUE;
}

gboolean
nf_field_read (const NfField *field, const cJSON *item, gpointer data, GError **error)
{
  int *values = G_STRUCT_MEMBER_P (data, field->offset);

  if (field->members != NULL && (cJSON_IsObject (item) || cJSON_IsArray (item) || !field->n_short))
    return nf_json_expect_object (item, error) && read_members (field, item, values, error);
  if (!read_value (field, item, &values[0], error))
    return FALSE;
  for (int i = 1; i < field->n_short; i++)
    values[i] = values[0];
  return TRUE;
}

gboolean
nf_fields_read (const NfField *fields, const cJSON *object, gpointer data, GError **error)
{
  for (const NfField *field = fields; field->key != NULL; field++)
    {
      const cJSON *item = field->type != NF_FIELD_CUSTOM ? nf_json_get (object, field->key) : NULL;

      if (item != NULL && !nf_field_read (field, item, data, error))
        return FALSE;
    }
  return TRUE;
}

static cJSON *
new_value (const NfField *field, const int *value)
{
  const NfBands *pins = (const NfBands *) value;
  cJSON *list;

  if (field->type == NF_FIELD_NUMBER)
    return cJSON_CreateNumber (*value);
  if (field->type == NF_FIELD_FRACTION)
    return cJSON_CreateNumber (g_ascii_strtod (nf_spell_float (*(const float *) value).text, NULL));
  if (field->type == NF_FIELD_SWITCH)
    return cJSON_CreateBool (*value);
  if (field->type == NF_FIELD_KEYWORD)
    return cJSON_CreateStringReference (field->keywords[*value]);
  list = cJSON_CreateArray ();
  for (int i = 0; field->type == NF_FIELD_BANDS && i < pins->count; i++)
    cJSON_AddItemToArray (list, cJSON_CreateIntArray ((const int *) &pins->bands[i], 2));
  for (int i = 0; field->type == NF_FIELD_FLAGS && field->keywords[i] != NULL; i++)
    if (*value & 1 << i)
      cJSON_AddItemToArray (list, cJSON_CreateStringReference (field->keywords[i]));
  return list;
}

static gboolean
is_left_out (const NfField *field, int value, gboolean is_short)
{
  return field->type == NF_FIELD_KEYWORD ? field->keywords[value][0] == '\0'
                                         : field->type == NF_FIELD_BANDS && is_short && value == 0;
}

static cJSON *
new_members (const NfField *field, const int *values, gboolean is_short)
{
  cJSON *object = cJSON_CreateObject ();

  for (int i = 0; field->members[i] != NULL; i++, values += get_stride (field))
    if (!is_left_out (field, *values, is_short))
      cJSON_AddItemToObjectCS (object, field->members[i], new_value (field, values));
  return object;
}

static gboolean
has_short_form (const NfField *field, const int *values)
{
  for (int i = 0; field->members[i] != NULL; i++)
    if (i < field->n_short ? values[i] != values[0] : !is_left_out (field, values[i], FALSE))
      return FALSE;
  return TRUE;
}

void
nf_field_write (const NfField *field, cJSON *object, gconstpointer data, gboolean is_short)
{
  const int *values = G_STRUCT_MEMBER_P (data, field->offset);
  const gboolean is_lone = field->members == NULL || (is_short && has_short_form (field, values));

  cJSON_AddItemToObjectCS (object, field->key,
                           is_lone ? new_value (field, values)
                                   : new_members (field, values, is_short));
}

/* printf would be most of the time that a large document takes to load. */
static void
print_number (int number, GString *text)
{
  const guint size = number < 0 ? -(guint) number : (guint) number;

  if (number < 0)
    g_string_append_c (text, '-');
  if (size >= 10)
    print_number ((int) (size / 10), text);
  g_string_append_c (text, (char) ('0' + size % 10));
}

static void
print_value (const NfField *field, const int *value, GString *text)
{
  const NfBands *pins = (const NfBands *) value;
  const gsize start = text->len;

  if (field->type == NF_FIELD_NUMBER)
    print_number (*value, text);
  if (field->type == NF_FIELD_FRACTION)
    g_string_append (text, nf_spell_float (*(const float *) value).text);
  if (field->type == NF_FIELD_KEYWORD)
    g_string_append (text, field->keywords[*value]);
  for (int i = 0; field->type == NF_FIELD_BANDS && i < pins->count; i++)
    g_string_append_printf (text, "%s%d-%d", i > 0 ? "+" : "", pins->bands[i].from,
                            pins->bands[i].to);
  for (int i = 0; field->type == NF_FIELD_FLAGS && field->keywords[i] != NULL; i++)
    if (*value & 1 << i)
      g_string_append (g_string_append (text, text->len > start ? "+" : ""), field->keywords[i]);
}

void
nf_field_print (const NfField *field, gconstpointer data, GString *text)
{
  const int *values = G_STRUCT_MEMBER_P (data, field->offset);
  const int count =
    field->members == NULL || has_short_form (field, values) ? 1 : nf_field_count_values (field);

  for (int i = 0; i < count; i++)
    {
      if (i > 0)
        g_string_append_c (text, ',');
      print_value (field, values + i * get_stride (field), text);
    }
}

void
nf_fields_write (const NfField *fields, cJSON *object, gconstpointer data, gconstpointer defaults)
{
  for (const NfField *field = fields; field->key != NULL; field++)
    if (field->type != NF_FIELD_CUSTOM &&
        memcmp (G_STRUCT_MEMBER_P (data, field->offset),
                G_STRUCT_MEMBER_P (defaults, field->offset), nf_field_size (field)) != 0)
      nf_field_write (field, object, data, TRUE);
}

static const NfField *
find_field (const NfField *fields, const char *key)
{
  for (const NfField *field = fields; field->key != NULL; field++)
    if (g_ascii_strcasecmp (field->key, key) == 0)
      return field;
  return NULL;
}

static gboolean
check_once (const cJSON *object, const cJSON *item, GError **error)
{
  return cJSON_GetObjectItem (object, item->string) == item ||
         nf_fail (error, NF_ERROR_INVALID, _ ("“%s” is given twice"), item->string);
}

static gboolean
has_member (const NfField *field, const char *key)
{
  for (int i = 0; field->members[i] != NULL; i++)
    if (g_ascii_strcasecmp (field->members[i], key) == 0)
      return TRUE;
  return FALSE;
}

/* Takes `name`. */
static gboolean
keep_unknown (cJSON *unknown, const cJSON *item, GPtrArray *names, char *name, GError **error)
{
  cJSON_AddItemReferenceToObject (unknown, item->string, (cJSON *) item);
  g_ptr_array_add (names, name);
  return names->len <= MAX_UNKNOWN_KEYS ||
         nf_fail (error, NF_ERROR_LIMIT, _ ("there are more unknown keys than the limit of %d"),
                  MAX_UNKNOWN_KEYS);
}

static gboolean
find_unknown_members (
  const NfField *field, const cJSON *object, cJSON *unknown, GPtrArray *names, GError **error)
{
  cJSON *kept = NULL;
  const cJSON *item;

  cJSON_ArrayForEach (item, object)
    {
      if (has_member (field, item->string))
        {
          if (!check_once (object, item, error))
            return nf_fail_in_key (error, field->key);
          continue;
        }
      if (kept == NULL)
        kept = cJSON_AddObjectToObject (unknown, field->key);
      if (!keep_unknown (kept, item, names, g_strdup_printf ("%s.%s", field->key, item->string),
                         error))
        return FALSE;
    }
  return TRUE;
}

gboolean
nf_fields_find_unknown (
  const NfField *fields, const cJSON *object, cJSON *unknown, GPtrArray *names, GError **error)
{
  const cJSON *item;

  cJSON_ArrayForEach (item, object)
    {
      const NfField *field = find_field (fields, item->string);

      if (field == NULL)
        {
          if (!keep_unknown (unknown, item, names, g_strdup (item->string), error))
            return FALSE;
        }
      else if (!check_once (object, item, error) ||
               (field->members != NULL && cJSON_IsObject (item) &&
                !find_unknown_members (field, item, unknown, names, error)))
        return FALSE;
    }
  return TRUE;
}

/* The object to put unknown members in. One that was left out or shortened is spelled out. */
static cJSON *
open_field (const NfField *field, cJSON *object, gconstpointer data)
{
  cJSON *opened = cJSON_GetObjectItem (object, field->key);

  if (cJSON_IsObject (opened))
    return opened;
  opened = field->type == NF_FIELD_CUSTOM
             ? cJSON_CreateObject ()
             : new_members (field, G_STRUCT_MEMBER_P (data, field->offset), TRUE);
  if (!cJSON_HasObjectItem (object, field->key))
    cJSON_AddItemToObject (object, field->key, opened);
  else
    cJSON_ReplaceItemInObject (object, field->key, opened);
  return opened;
}

void
nf_fields_restore (const NfField *fields, cJSON *object, gconstpointer data, const cJSON *unknown)
{
  static const NfField none[] = { { NULL } };
  const cJSON *item;

  cJSON_ArrayForEach (item, unknown)
    {
      const NfField *field = find_field (fields, item->string);

      if (field != NULL)
        nf_fields_restore (none, open_field (field, object, data), data, item);
      else
        cJSON_AddItemToObject (object, item->string, cJSON_Duplicate (item, TRUE));
    }
}
