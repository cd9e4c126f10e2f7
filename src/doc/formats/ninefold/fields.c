#include "config.h"

#include "doc/formats/ninefold/fields.h"

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/model/keywords.h"

#define MAX_UNKNOWN_KEYS 1000

static int
count_values (const NfField *field)
{
  return field->members != NULL ? (int) g_strv_length ((char **) field->members) : 1;
}

static gboolean
read_value (const NfField *field, const cJSON *item, int *value, GError **error)
{
  const char *text;

  if (field->type == NF_FIELD_NUMBER)
    return nf_json_to_int (item, field->min, field->max, value, error);
  if (field->type == NF_FIELD_SWITCH)
    return nf_json_to_boolean (item, value, error);
  text = nf_json_to_string (item, error);
  if (text == NULL)
    return FALSE;
  return nf_keyword_parse (field->keywords, text, value, error) ||
         nf_fail_in_key (error, item->string);
}

static gboolean
read_members (const NfField *field, const cJSON *object, int *values, GError **error)
{
  for (int i = 0; field->members[i] != NULL; i++)
    {
      const cJSON *item = nf_json_get (object, field->members[i]);

      if (field->n_short == 0 && nf_json_require (object, field->members[i], error) == NULL)
        return FALSE;
      if (item != NULL && !read_value (field, item, &values[i], error))
        return nf_fail_in_key (error, object->string);
    }
  return TRUE;
}

static gboolean
read_field (const NfField *field, const cJSON *item, int *values, GError **error)
{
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

      if (item != NULL && !read_field (field, item, G_STRUCT_MEMBER_P (data, field->offset), error))
        return FALSE;
    }
  return TRUE;
}

static cJSON *
new_value (const NfField *field, int value)
{
  if (field->type == NF_FIELD_SWITCH)
    return cJSON_CreateBool (value);
  if (field->type == NF_FIELD_KEYWORD)
    return cJSON_CreateStringReference (field->keywords[value]);
  return cJSON_CreateNumber (value);
}

static gboolean
is_unspoken (const NfField *field, int value)
{
  return field->type == NF_FIELD_KEYWORD && field->keywords[value][0] == '\0';
}

static cJSON *
new_members (const NfField *field, const int *values)
{
  cJSON *object = cJSON_CreateObject ();

  for (int i = 0; field->members[i] != NULL; i++)
    if (!is_unspoken (field, values[i]))
      cJSON_AddItemToObjectCS (object, field->members[i], new_value (field, values[i]));
  return object;
}

static gboolean
has_short_form (const NfField *field, const int *values)
{
  for (int i = 0; field->members[i] != NULL; i++)
    if (i < field->n_short ? values[i] != values[0] : !is_unspoken (field, values[i]))
      return FALSE;
  return TRUE;
}

void
nf_fields_write (const NfField *fields, cJSON *object, gconstpointer data, gconstpointer defaults)
{
  for (const NfField *field = fields; field->key != NULL; field++)
    {
      const int *values = G_STRUCT_MEMBER_P (data, field->offset);
      const gsize size = count_values (field) * sizeof (int);

      if (field->type == NF_FIELD_CUSTOM ||
          (defaults && memcmp (values, G_STRUCT_MEMBER_P (defaults, field->offset), size) == 0))
        continue;
      cJSON_AddItemToObjectCS (object, field->key,
                               field->members == NULL ||
                                   (defaults && has_short_form (field, values))
                                 ? new_value (field, values[0])
                                 : new_members (field, values));
    }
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
keep (cJSON *unknown, const cJSON *item, GPtrArray *names, char *name, GError **error)
{
  cJSON_AddItemReferenceToObject (unknown, item->string, (cJSON *) item);
  g_ptr_array_add (names, name);
  return names->len <= MAX_UNKNOWN_KEYS ||
         nf_fail (error, NF_ERROR_LIMIT, _ ("there are more unknown keys than the limit of %d"),
                  MAX_UNKNOWN_KEYS);
}

static gboolean
sift_members (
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
      if (!keep (kept, item, names, g_strdup_printf ("%s.%s", field->key, item->string), error))
        return FALSE;
    }
  return TRUE;
}

gboolean
nf_fields_sift (
  const NfField *fields, const cJSON *object, cJSON *unknown, GPtrArray *names, GError **error)
{
  const cJSON *item;

  cJSON_ArrayForEach (item, object)
    {
      const NfField *field = find_field (fields, item->string);

      if (field == NULL)
        {
          if (!keep (unknown, item, names, g_strdup (item->string), error))
            return FALSE;
        }
      else if (!check_once (object, item, error) ||
               (field->members != NULL && cJSON_IsObject (item) &&
                !sift_members (field, item, unknown, names, error)))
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
             : new_members (field, G_STRUCT_MEMBER_P (data, field->offset));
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
