#include "doc/formats/common/json-patch.h"

#include "doc/formats/common/span-tree.h"

typedef struct
{
  const char *start; /* of its key, or of its value where it has none */
  NfSpan value;
} Place;

static const char *
find_token (const char *text)
{
  return text + strcspn (text, "\"{[-0123456789tfn");
}

/* The text is valid, so its tokens come in the order of the tree. Returns what follows `item`. */
static const char *
locate (GHashTable *places, const cJSON *item, const char *text)
{
  Place *place = g_new (Place, 1);

  place->start = find_token (text);
  text = item->string != NULL ? find_token (nf_skip_quoted (place->start)) : place->start;
  place->value.start = text;
  if (cJSON_IsString (item))
    text = nf_skip_quoted (text);
  else if (cJSON_IsObject (item) || cJSON_IsArray (item))
    {
      text++;
      for (const cJSON *child = item->child; child != NULL; child = child->next)
        text = locate (places, child, text);
      text += strcspn (text, "}]") + 1;
    }
  else
    text += strspn (text, "+-.E" G_CSET_DIGITS G_CSET_a_2_z);
  place->value.end = text;
  g_hash_table_insert (places, (gpointer) item, place);
  return text;
}

NfJsonPatch *
nf_json_patch_new (NfTextPatch *text, const cJSON *root)
{
  NfJsonPatch *self = g_new (NfJsonPatch, 1);

  *self = (NfJsonPatch){ text, g_hash_table_new_full (NULL, NULL, NULL, g_free) };
  locate (self->places, root, text->text);
  return self;
}

void
nf_json_patch_free (NfJsonPatch *self)
{
  g_hash_table_unref (self->places);
  g_free (self);
}

static const Place *
get_place (const NfJsonPatch *self, const cJSON *item)
{
  return g_hash_table_lookup (self->places, item);
}

/* It goes last, and is set apart as the member before it is. */
static void
add_member (NfJsonPatch *self, const cJSON *object, const cJSON *member)
{
  const Place *last = get_place (self, object->child->prev);
  g_autoptr (GString) value = nf_json_print (member, 0);
  g_autofree char *text = NULL;
  const char *gap = last->start;

  while (gap[-1] == ' ' || gap[-1] == '\t')
    gap--;
  text = g_strdup_printf (",%s%.*s\"%s\": %s", gap[-1] == '\n' ? "\n" : "",
                          (int) (last->start - gap), gap, member->string, value->str);
  nf_text_patch_replace (self->text, (NfSpan){ last->value.end, last->value.end }, text);
}

void
nf_json_patch_set (NfJsonPatch *self, const cJSON *object, const cJSON *model, gboolean may_add)
{
  for (const cJSON *wanted = model->child; object != NULL && wanted != NULL; wanted = wanted->next)
    {
      const cJSON *old = cJSON_GetObjectItem (object, wanted->string);
      g_autoptr (GString) text = NULL;

      if (old == NULL && may_add && object->child != NULL)
        add_member (self, object, wanted);
      else if (cJSON_IsObject (old) && cJSON_IsObject (wanted))
        nf_json_patch_set (self, old, wanted, may_add);
      else if (old != NULL && !cJSON_Compare (old, wanted, FALSE))
        {
          text = nf_json_print (wanted, 0);
          nf_text_patch_replace (self->text, get_place (self, old)->value, text->str);
        }
    }
}

static gboolean
is_listed (const char *key, const char *const *keys)
{
  while (*keys != NULL && g_ascii_strcasecmp (*keys, key) != 0)
    keys++;
  return *keys != NULL;
}

void
nf_json_patch_remove (NfJsonPatch *self, const cJSON *object, const char *const *keys)
{
  gboolean follows_kept = FALSE;

  /* Each goes with the comma before it, or with the one after it where it would be first. */
  for (const cJSON *item = object->child; item != NULL; item = item->next)
    if (!is_listed (item->string, keys))
      follows_kept = TRUE;
    else if (follows_kept)
      nf_text_patch_replace (
        self->text,
        (NfSpan){ get_place (self, item->prev)->value.end, get_place (self, item)->value.end }, "");
    else if (item->next != NULL)
      nf_text_patch_replace (
        self->text, (NfSpan){ get_place (self, item)->start, get_place (self, item->next)->start },
        "");
}
