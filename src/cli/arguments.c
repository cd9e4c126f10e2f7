#include "config.h"

#include "cli/arguments.h"

#include <glib/gi18n.h>
#include <math.h>

#include "cli/command.h"
#include "doc/base/error.h"
#include "doc/base/path.h"
#include "doc/base/text.h"
#include "doc/formats/registry.h"
#include "doc/model/properties.h"

static gboolean
fail_form (const char *option, const char *form, const char *text, GError **error)
{
  /* Translators: for example, “--size” takes “a size such as 300x120”, not “big”. */
  return nf_fail_usage (error, _ ("%s takes %s, not “%s”"), option, form, text);
}

static gboolean
fail_limit (const char *option, const char *text, int limit, GError **error)
{
  return nf_fail (error, NF_ERROR_LIMIT, _ ("%s %s is past the limit of %d"), option, text, limit);
}

/* Reads at most `capacity` numbers. Returns how many there are, or 0 where one is malformed. */
static guint
split_numbers (const char *text, const char *separators, double *numbers, guint capacity)
{
  g_auto (GStrv) parts = g_strsplit_set (text, separators, -1);
  const guint count = g_strv_length (parts);

  for (guint i = 0; i < MIN (count, capacity); i++)
    {
      char *end;

      numbers[i] = g_ascii_strtod (g_strstrip (parts[i]), &end);
      if (end == parts[i] || *end != '\0' || isnan (numbers[i]))
        return 0;
    }
  return count;
}

/* Turns `count` numbers into ints from `min` to `max`. */
static gboolean
parse_ints (const char *option,
            const char *text,
            const char *form,
            guint count,
            NfBand range,
            int *values,
            GError **error)
{
  double numbers[4];

  if (split_numbers (text, count == 2 ? "xX" : ",", numbers, G_N_ELEMENTS (numbers)) != count)
    return fail_form (option, form, text, error);
  for (guint i = 0; i < count; i++)
    {
      if (numbers[i] < range.from || numbers[i] != floor (numbers[i]))
        return fail_form (option, form, text, error);
      if (numbers[i] > range.to)
        return fail_limit (option, text, range.to, error);
      values[i] = (int) numbers[i];
    }
  return TRUE;
}

gboolean
nf_parse_int (const char *option, const char *text, int min, int max, int *value, GError **error)
{
  g_autofree char *form = g_strdup_printf (_ ("a whole number from %d to %d"), min, max);

  return text == NULL || parse_ints (option, text, form, 1, (NfBand){ min, max }, value, error);
}

gboolean
nf_parse_size (const char *option, const char *text, NfSize *size, GError **error)
{
  return text == NULL || parse_ints (option, text, _ ("a size such as 300x120"), 2,
                                     (NfBand){ 1, NF_MAX_SIDE }, (int *) size, error);
}

gboolean
nf_parse_scale (const char *text, float *scale, GError **error)
{
  double number;

  if (text == NULL)
    return TRUE;
  if (split_numbers (text, "", &number, 1) != 1 || number < G_MINFLOAT)
    return fail_form ("--scale", _ ("a number above 0, such as 3 or 1.5"), text, error);
  if (number > NF_MAX_SCALE)
    return fail_limit ("--scale", text, NF_MAX_SCALE, error);
  /* Rounded up, so that 5 × 1.3 is still a half, and not just under it. */
  *scale = (float) number < number ? nextafterf ((float) number, INFINITY) : (float) number;
  return TRUE;
}

gboolean
nf_parse_tint (const char *text, NfDrawOptions *options, GError **error)
{
  options->has_tint = text != NULL;
  return text == NULL || nf_color_parse (text, &options->tint) ||
         fail_form ("--tint", _ ("a colour such as ff8000ff"), text, error);
}

gboolean
nf_parse_target (const char *text, const NfFormat **target, GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (text != NULL)
    *target = nf_format_find_target (text, &cause);
  return cause == NULL || nf_fail_usage (error, "%s", cause->message);
}

gboolean
nf_parse_document_name (const char *text, GError **error)
{
  if (text == NULL)
    return nf_fail_usage (error, _ ("say where to write with -o DOC.nine.json"));
  return nf_path_has_suffix (text, ".json") ||
         fail_form ("-o", _ ("a name that ends in .nine.json"), text, error);
}

/* Any name will do that does not promise a folder, standard output or another kind of image. */
gboolean
nf_parse_image_name (const char *text, GError **error)
{
  static const char *const misleading[] = { "/",    ".bmp", ".gif",  ".jpeg",
                                            ".jpg", ".tga", ".webp", NULL };

  if (text == NULL)
    return nf_fail_usage (error, _ ("say where to write with -o OUT.png"));
  return (!g_str_equal (text, "-") && !nf_path_has_any_suffix (text, misleading)) ||
         fail_form ("-o", _ ("the name of a PNG file"), text, error);
}

void
nf_overrides_add_options (NfOverrides *self, GOptionContext *context)
{
  const GOptionEntry entries[] = {
    { "border", 0, 0, G_OPTION_ARG_FILENAME, &self->border_text,
      N_ ("Use these borders, or one for all sides, and detect nothing"), "L,T,R,B" },
    { "fill", 0, 0, G_OPTION_ARG_FILENAME, &self->fill_text,
      N_ ("Fill by stretch, tile, round or mirror"), N_ ("MODE") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

static gboolean
parse_border (const char *text, NfInsets *border, GError **error)
{
  const guint count = strchr (text, ',') != NULL ? 4 : 1;

  if (!parse_ints ("--border", text, _ ("one whole number, or four such as 7,5,6,4"), count,
                   (NfBand){ 0, NF_MAX_SIDE }, (int *) border, error))
    return FALSE;
  if (count == 1)
    border->top = border->right = border->bottom = border->left;
  return TRUE;
}

gboolean
nf_overrides_parse (NfOverrides *self, NfOpenOptions *options, GError **error)
{
  g_autoptr (GError) cause = NULL;
  int fill = NF_INHERIT;

  if (self->fill_text != NULL &&
      !nf_keyword_parse (nf_fill_keywords, self->fill_text, &fill, &cause))
    return nf_fail_usage (error, "--fill: %s", cause->message);
  options->fill = fill;
  options->border = self->border_text != NULL ? &self->border : NULL;
  return self->border_text == NULL || parse_border (self->border_text, &self->border, error);
}

void
nf_overrides_clear (NfOverrides *self)
{
  g_free (self->border_text);
  g_free (self->fill_text);
}
