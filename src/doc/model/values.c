#include "doc/model/values.h"

#include <glib/gi18n.h>

#include "doc/base/text.h"
#include "doc/model/slice-ops.h"

#define SEPARATOR "; "

const char *
nf_value_get_key (int item)
{
  static const char *const keys[] = {
    [NF_VALUE_PLAIN] = "plain", [NF_VALUE_FRAME] = "frame", [NF_VALUE_IMAGE] = "image"
  };

  return item < NF_PROPERTY_COUNT ? nf_properties[item].field.key : keys[item];
}

static GString *
begin_item (GString *text, int item)
{
  g_string_append (text, text->len > 0 ? SEPARATOR : "");
  g_string_append (text, nf_value_get_key (item));
  return g_string_append_c (text, ' ');
}

static char *
spell_image (const NfImageSource *source, const char *origin)
{
  g_autofree char *folder = g_path_get_dirname (origin);
  GString *text = g_string_new (NULL);

  if (g_strcmp0 (source->path, origin) != 0)
    nf_image_source_describe (source, folder, text);
  return g_string_free (text, FALSE);
}

char *
nf_values_describe (const NfSliceEntry *slice, const char *origin, GHashTable *spellings)
{
  const NfPropertySet set = nf_slice_compare (&slice->settings, &(NfSlice){ 0 }) & ~slice->inferred;
  const NfSlice normal = nf_slice_normalize (&slice->settings);
  const char *image = spellings != NULL ? g_hash_table_lookup (spellings, slice->source) : NULL;
  g_autofree char *spelled = image == NULL ? spell_image (slice->source, origin) : NULL;
  GString *text = g_string_new (NULL);

  image = image != NULL ? image : spelled;
  if (spelled != NULL && spellings != NULL)
    g_hash_table_insert (spellings, nf_image_source_ref (slice->source), g_strdup (spelled));
  for (NfPropertyId id = 0; id < NF_PROPERTY_COUNT; id++)
    if (set & 1U << id)
      nf_field_print (&nf_properties[id].field, &normal, begin_item (text, id));
  if (slice->plain)
    g_string_append (begin_item (text, NF_VALUE_PLAIN), "true");
  if (slice->source->frame > 0)
    g_string_append_printf (begin_item (text, NF_VALUE_FRAME), "%d", slice->source->frame);
  if (*image != '\0')
    g_string_append (begin_item (text, NF_VALUE_IMAGE), image);
  return g_string_free (text, FALSE);
}

typedef struct
{
  NfSpan items[NF_VALUE_COUNT];
} Line;

/* An item that a later version wrote is passed over. */
static Line
split (const char *values)
{
  Line line = { 0 };

  while (*values != '\0')
    {
      const NfSpan key = { values, values + strcspn (values, " ;") };
      const char *start = key.end + (*key.end == ' ');
      int item = 0;

      while (item < NF_VALUE_COUNT && !nf_span_is (key, nf_value_get_key (item)))
        item++;
      values = start + strcspn (start, item == NF_VALUE_IMAGE ? "" : ";");
      if (item < NF_VALUE_COUNT)
        line.items[item] = (NfSpan){ start, values };
      values += strspn (values, SEPARATOR);
    }
  return line;
}

NfValueSet
nf_values_compare (const char *a, const char *b)
{
  NfValueSet set = 0;
  Line first, second;

  if (g_str_equal (a, b))
    return 0;
  first = split (a);
  second = split (b);
  for (int item = 0; item < NF_VALUE_COUNT; item++)
    {
      const NfSpan one = first.items[item], other = second.items[item];
      const gssize length = one.end - one.start;

      if (length != other.end - other.start ||
          (length > 0 && memcmp (one.start, other.start, length) != 0))
        set |= 1U << item;
    }
  return set | (set & NF_PLACE_VALUES ? NF_PLACE_VALUES : 0) |
         (set & NF_BORDER_VALUES ? NF_BORDER_VALUES : 0);
}

char *
nf_values_merge (const char *values, const char *others, NfValueSet set)
{
  const Line lines[] = { split (values), split (others) };
  GString *text = g_string_new (NULL);

  for (int item = 0; item < NF_VALUE_COUNT; item++)
    {
      const NfSpan span = lines[set >> item & 1].items[item];

      if (span.start != NULL)
        g_string_append_len (begin_item (text, item), span.start, span.end - span.start);
    }
  return g_string_free (text, FALSE);
}

/* Names each of several numbers, as in “left 4, top 3, right 4, bottom 6”. */
static void
append_value (GString *text, int item, NfSpan span)
{
  const NfField *field = item < NF_PROPERTY_COUNT ? &nf_properties[item].field : NULL;
  g_autofree char *value = g_strndup (span.start, span.end - span.start);
  g_auto (GStrv) parts = g_strsplit (value, ",", -1);

  if (field == NULL || field->members == NULL || field->type != NF_FIELD_NUMBER ||
      (int) g_strv_length (parts) != nf_field_count_values (field))
    {
      g_string_append (text, value);
      return;
    }
  for (int i = 0; parts[i] != NULL; i++)
    g_string_append_printf (text, "%s%s %s", i > 0 ? ", " : "", field->members[i], parts[i]);
}

char *
nf_values_show (const char *values, NfValueSet set)
{
  const Line line = split (values);
  GString *text = g_string_new (NULL);

  for (int item = 0; item < NF_VALUE_COUNT; item++)
    {
      const NfSpan span = line.items[item];

      if ((set & 1U << item) && span.start != NULL)
        append_value (begin_item (text, item), item, span);
      else if ((set & 1U << item) && item != NF_VALUE_IMAGE && item != NF_VALUE_PLAIN)
        /* Translators: this follows the key of a setting, as in “border (default)”. */
        g_string_append (begin_item (text, item), _ ("(default)"));
    }
  return g_string_free (text, FALSE);
}

void
nf_values_copy (NfSliceEntry *slice, const NfSliceEntry *other, NfValueSet set, NfImageCache *cache)
{
  const NfImageSource *source = (set & 1U << NF_VALUE_IMAGE ? other : slice)->source;
  const int frame = (set & 1U << NF_VALUE_FRAME ? other : slice)->source->frame;
  g_autoptr (NfImageSource) framed = source->path != NULL && source->frame != frame
                                       ? nf_image_source_new (source->path, frame)
                                       : nf_image_source_ref (source);
  g_autoptr (NfImage) image = nf_image_cache_peek (cache, framed, NULL);
  NfSlice settings;

  nf_slice_entry_set_source (slice, framed);
  nf_slice_copy_properties (&slice->settings, &other->settings, set & NF_ALL_PROPERTIES);
  slice->plain = (set & NF_BORDER_VALUES ? other : slice)->plain &&
                 slice->settings.pins.x.count + slice->settings.pins.y.count == 0;
  settings = nf_slice_entry_settings (slice, image);
  nf_slice_conform (&settings);
  nf_slice_copy_properties (&slice->settings, &settings, NF_ALL_SETTINGS);
  slice->guessed &= !(set & NF_PROPERTY (BORDER));
  slice->inferred &= ~set;
}
