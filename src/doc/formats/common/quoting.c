#include "doc/formats/common/quoting.h"

/* Line breaks and other control characters, as JavaScript and YAML see them. */
static gboolean
is_invisible (gunichar character)
{
  const GUnicodeType type = g_unichar_type (character);

  return type == G_UNICODE_CONTROL || type == G_UNICODE_LINE_SEPARATOR ||
         type == G_UNICODE_PARAGRAPH_SEPARATOR;
}

/* C compilers disagree on a source's encoding, so there all but ASCII is given by its bytes. */
static void
append_character (GString *literal, const char *start, NfQuoting quoting)
{
  const gunichar character = g_utf8_get_char (start);
  const char *end = g_utf8_next_char (start);

  if (!is_invisible (character) && (character < 0x80 || quoting != NF_QUOTE_C))
    g_string_append_len (literal, start, end - start);
  else if (quoting == NF_QUOTE_C || quoting == NF_QUOTE_LUA)
    for (const char *p = start; p < end; p++)
      g_string_append_printf (literal, quoting == NF_QUOTE_C ? "\\%03o" : "\\%03u", (guchar) *p);
  else
    g_string_append_printf (literal, quoting == NF_QUOTE_JSON ? "\\u%04x" : "\\u{%x}", character);
}

char *
nf_quote (const char *text, NfQuoting quoting)
{
  /* Two question marks can start a trigraph, and a hash an interpolation. */
  const char *special = quoting == NF_QUOTE_C      ? "\"\\?"
                        : quoting == NF_QUOTE_RUBY ? "\"\\#"
                                                   : "\"\\";
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *literal = g_string_new ("\"");

  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p))
    {
      if (strchr (special, *p) != NULL)
        g_string_append_c (literal, '\\');
      append_character (literal, p, quoting);
    }
  return g_string_free (g_string_append_c (literal, '"'), FALSE);
}

char *
nf_sanitize_lower (const char *name)
{
  g_autofree char *word = nf_sanitize_word (name);

  return g_ascii_strdown (word, -1);
}

char *
nf_sanitize_upper (const char *name)
{
  g_autofree char *word = nf_sanitize_word (name);

  return g_ascii_strup (word, -1);
}

char *
nf_sanitize_identifier (const char *name)
{
  g_autofree char *word = nf_sanitize_word (name);

  return g_strconcat (g_ascii_isdigit (*word) ? "ui_" : "", word, NULL);
}

char *
nf_sanitize_lower_identifier (const char *name)
{
  g_autofree char *identifier = nf_sanitize_identifier (name);

  return g_ascii_strdown (identifier, -1);
}

char *
nf_sanitize_c_prefix (const char *stem)
{
  g_autofree char *prefix = nf_sanitize_lower_identifier (stem);

  return g_strconcat (g_str_equal (prefix, "nf") ? "ui_" : "", prefix, NULL);
}

char *
nf_sanitize_file_without (const char *name, const char *forbidden)
{
  return g_strdelimit (nf_image_names.sanitize (name), forbidden, '_');
}

static char *
sanitize_url (const char *name)
{
  return nf_sanitize_file_without (name, "#%");
}

const NfNameStyle nf_url_names = { sanitize_url, '-' };
