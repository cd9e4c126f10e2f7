#include "doc/formats/registry.h"

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/base/path.h"
#include "doc/base/text.h"
#include "doc/codecs/codecs.h"
#include "doc/codecs/kinds.h"

extern const NfFormat nf_format_android;
extern const NfFormat nf_format_aseprite;
extern const NfFormat nf_format_aseprite_sheet;
extern const NfFormat nf_format_bevy;
extern const NfFormat nf_format_c;
extern const NfFormat nf_format_css;
extern const NfFormat nf_format_defold;
extern const NfFormat nf_format_godot3;
extern const NfFormat nf_format_godot4;
extern const NfFormat nf_format_json;
extern const NfFormat nf_format_libgdx;
extern const NfFormat nf_format_libgdx_skin;
extern const NfFormat nf_format_love;
extern const NfFormat nf_format_minimicro;
extern const NfFormat nf_format_pieces;
extern const NfFormat nf_format_pixbuf;
extern const NfFormat nf_format_png;
extern const NfFormat nf_format_psd;
extern const NfFormat nf_format_qt;
extern const NfFormat nf_format_raylib;
extern const NfFormat nf_format_rgame;
extern const NfFormat nf_format_sdl3;
extern const NfFormat nf_format_texturepacker;
extern const NfFormat nf_format_unity;
extern const NfFormat nf_format_xml_atlas;

/* Targets are offered in this order, and a file goes to the first format that takes it. */
const NfFormat *const nf_formats[] = {
  &nf_format_json,           &nf_format_c,
  &nf_format_godot4,         &nf_format_godot3,
  &nf_format_unity,          &nf_format_libgdx,
  &nf_format_android,        &nf_format_css,
  &nf_format_aseprite_sheet, &nf_format_texturepacker,
  &nf_format_love,           &nf_format_qt,
  &nf_format_rgame,          &nf_format_raylib,
  &nf_format_sdl3,           &nf_format_bevy,
  &nf_format_defold,         &nf_format_minimicro,
  &nf_format_pieces,         &nf_format_png,
  &nf_format_aseprite,       &nf_format_psd,
  &nf_format_pixbuf,         &nf_format_xml_atlas,
  &nf_format_libgdx_skin,    NULL,
};

static char *
join_distinct (GPtrArray *words)
{
  GString *list = g_string_new (NULL);
  guint first;

  for (guint i = 0; i < words->len; i++)
    if (g_ptr_array_find_with_equal_func (words, words->pdata[i], g_str_equal, &first) &&
        first == i)
      g_string_append_printf (list, "%s%s", i > 0 ? ", " : "", (const char *) words->pdata[i]);
  return g_string_free (list, FALSE);
}

char *
nf_format_list_targets (void)
{
  g_autoptr (GPtrArray) targets = g_ptr_array_new ();

  for (const NfFormat *const *format = nf_formats; *format != NULL; format++)
    if ((*format)->write != NULL)
      g_ptr_array_add (targets, (gpointer) (*format)->id);
  return join_distinct (targets);
}

static char *
list_suffixes (void)
{
  g_autoptr (GPtrArray) suffixes = g_ptr_array_new ();

  for (const NfFormat *const *format = nf_formats; *format != NULL; format++)
    for (const char *const *suffix = (*format)->suffixes; *suffix != NULL; suffix++)
      g_ptr_array_add (suffixes, (gpointer) *suffix);
  return join_distinct (suffixes);
}

const NfFormat *
nf_format_find_target (const char *target, GError **error)
{
  g_autofree char *targets = NULL;

  for (const NfFormat *const *format = nf_formats; *format != NULL; format++)
    if ((*format)->write != NULL && g_ascii_strcasecmp ((*format)->id, target) == 0)
      return *format;
  targets = nf_format_list_targets ();
  nf_fail (error, NF_ERROR_UNSUPPORTED, _ ("there is no target “%s”; choose one of: %s"), target,
           targets);
  return NULL;
}

const NfFormat *
nf_format_for_name (const char *path)
{
  const NfFormat *const *format = nf_formats;

  while (*format != NULL && !nf_path_has_any_suffix (path, (*format)->suffixes))
    format++;
  return *format;
}

static gboolean
parse (NfInput *input, NfSyntax syntax, GError **error)
{
  g_autofree char *suffixes = NULL;

  if (syntax == NF_SYNTAX_BINARY)
    return TRUE;
  /* A text reader goes by the suffix, and would call another tool's file damaged. */
  suffixes = list_suffixes ();
  if (!nf_check_kind (input->path, input->bytes, suffixes, error))
    return FALSE;
  input->text = nf_text_from_bytes (input->bytes, error);
  if (input->text == NULL || syntax == NF_SYNTAX_TEXT)
    return input->text != NULL;
  input->json = nf_json_parse (input->text, error);
  return input->json != NULL;
}

/* A binary file has a signature, so its name does not matter. */
static gboolean
takes (const NfFormat *format, const NfInput *input, gboolean is_parsed)
{
  /* What is not JSON may still be text of another kind. */
  if (format->read == NULL ||
      (!is_parsed && (format->syntax != NF_SYNTAX_TEXT || input->text == NULL)))
    return FALSE;
  if (format->syntax != NF_SYNTAX_BINARY && !nf_path_has_any_suffix (input->path, format->suffixes))
    return FALSE;
  return format->recognize == NULL || format->recognize (input);
}

static void
refuse (const NfInput *input, GError **error)
{
  g_autofree char *suffixes = list_suffixes ();

  if (input->json != NULL)
    nf_fail (
      error, NF_ERROR_UNSUPPORTED,
      _ ("this JSON is not a Ninefold document, or a TexturePacker, Aseprite or RGame atlas"));
  else if (input->text != NULL && *input->text != '\0')
    nf_fail (error, NF_ERROR_UNSUPPORTED, _ ("this XML is not a TextureAtlas"));
  else
    nf_fail_file_type (error, input->path, input->bytes, suffixes);
}

static gboolean
read_bytes (NfInput *input, const NfFormat *named, GError **error)
{
  const gboolean is_image = named != NULL && named->syntax == NF_SYNTAX_BINARY;
  g_autoptr (GError) failure = NULL;

  input->bytes =
    nf_path_read (input->path, is_image ? NF_MAX_BINARY_MIB : NF_MAX_TEXT_MIB, &failure);
  if (input->bytes != NULL)
    return TRUE;
  /* To be told that a huge TIFF is too large would suggest that a smaller one opens. */
  if (named == NULL && g_error_matches (failure, NF_ERROR, NF_ERROR_LIMIT))
    {
      refuse (input, error);
      return nf_fail_in (error, input->path);
    }
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

NfInput *
nf_format_open (const char *path, GError **error)
{
  const NfFormat *named = nf_format_for_name (path);
  g_autoptr (NfInput) input = g_new0 (NfInput, 1);
  g_autoptr (GError) failure = NULL;
  gboolean is_parsed;

  input->path = nf_path_absolute (path);
  input->folder = g_path_get_dirname (input->path);
  if (!read_bytes (input, named, error))
    return NULL;
  is_parsed = parse (input, named != NULL ? named->syntax : NF_SYNTAX_BINARY, &failure);
  for (const NfFormat *const *format = nf_formats; *format != NULL; format++)
    if (takes (*format, input, is_parsed))
      {
        input->format = *format;
        return g_steal_pointer (&input);
      }
  if (is_parsed)
    refuse (input, error);
  else
    g_propagate_error (error, g_steal_pointer (&failure));
  nf_fail_in (error, path);
  return NULL;
}
