#include "doc/formats/code.h"

static void
append_escape (GString *literal, guchar byte, NfQuoting quoting)
{
  g_string_append_printf (literal,
                          quoting == NF_QUOTE_C      ? "\\%03o"
                          : quoting == NF_QUOTE_JSON ? "\\u%04x"
                          : quoting == NF_QUOTE_LUA  ? "\\%03u"
                                                     : "\\x%02x",
                          byte);
}

/* In C, two question marks can start a trigraph, and compilers disagree on the source's encoding.
 */
char *
nf_quote (const char *text, NfQuoting quoting)
{
  GString *literal = g_string_new ("\"");

  for (const char *p = text; *p != '\0'; p++)
    if (*p == '"' || *p == '\\' || (*p == '?' && quoting == NF_QUOTE_C))
      g_string_append_c (g_string_append_c (literal, '\\'), *p);
    else if (g_ascii_iscntrl (*p) || ((guchar) *p >= 0x80 && quoting == NF_QUOTE_C))
      append_escape (literal, *p, quoting);
    else
      g_string_append_c (literal, *p);
  return g_string_free (g_string_append_c (literal, '"'), FALSE);
}

char *
nf_spell_lower (const char *name)
{
  g_autofree char *word = nf_spell_word (name);

  return g_ascii_strdown (word, -1);
}

char *
nf_spell_upper (const char *name)
{
  g_autofree char *word = nf_spell_word (name);

  return g_ascii_strup (word, -1);
}

char *
nf_spell_identifier (const char *name)
{
  g_autofree char *word = nf_spell_word (name);

  return g_strconcat (g_ascii_isdigit (*word) ? "ui_" : "", word, NULL);
}

char *
nf_spell_lower_identifier (const char *name)
{
  g_autofree char *identifier = nf_spell_identifier (name);

  return g_ascii_strdown (identifier, -1);
}

char *
nf_spell_c_prefix (const char *stem)
{
  g_autofree char *prefix = nf_spell_lower_identifier (stem);

  return g_strconcat (g_str_equal (prefix, "nf") ? "ui_" : "", prefix, NULL);
}

char *
nf_spell_file_without (const char *name, const char *forbidden)
{
  return g_strdelimit (nf_image_names.spell (name), forbidden, '_');
}

static char *
spell_url (const char *name)
{
  return nf_spell_file_without (name, "#%");
}

const NfNameStyle nf_url_names = { spell_url, '-' };

char *
nf_path_from_root (const char *folder, const char *marker)
{
  g_autofree char *path = g_build_filename (folder, marker, NULL);
  g_autofree char *parent = g_path_get_dirname (folder);
  g_autofree char *name = g_filename_display_basename (folder);
  g_autofree char *way = NULL;

  if (g_file_test (path, G_FILE_TEST_EXISTS))
    return g_strdup ("");
  way = g_str_equal (parent, folder) ? NULL : nf_path_from_root (parent, marker);
  return way != NULL ? g_strconcat (way, name, "/", NULL) : NULL;
}
