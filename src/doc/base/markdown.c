#include "doc/base/markdown.h"

#include <string.h>

/* Code, a link's text and address, a key, strong text, emphasis, and any other character. */
#define SPAN_PATTERN \
  "`([^`]+)`|\\[([^]]+)\\]\\(([^)]+)\\)|<kbd>(.+?)</kbd>|\\*\\*(.+?)\\*\\*|\\*(\\w[^*]*)\\*|\\\\?([&<>|])"

static char *convert_spans (const char *text);

static char *
fetch (const GMatchInfo *match, int group)
{
  g_autofree char *text = g_match_info_fetch (match, group);

  return text != NULL && *text != '\0' ? g_steal_pointer (&text) : NULL;
}

static gboolean
convert_span (const GMatchInfo *match, GString *out, gpointer data)
{
  static const struct
  {
    const char *open, *close;
    int group;
    gboolean has_spans;
  } spans[] = { { "<tt>", "</tt>", 1 },     { "", "</a>", 2, TRUE },    { "<b>", "</b>", 4 },
                { "<b>", "</b>", 5, TRUE }, { "<i>", "</i>", 6, TRUE }, { "", "", 7 } };
  g_autofree char *address = fetch (match, 3);
  g_autofree char *link =
    address != NULL ? g_markup_printf_escaped ("<a href=\"%s\">", address) : NULL;

  g_string_append (out, link != NULL ? link : "");
  for (gsize i = 0; i < G_N_ELEMENTS (spans); i++)
    {
      g_autofree char *text = fetch (match, spans[i].group);
      g_autofree char *markup = NULL;

      if (text == NULL)
        continue;
      markup = spans[i].has_spans ? convert_spans (text) : g_markup_escape_text (text, -1);
      g_string_append_printf (out, "%s%s%s", spans[i].open, markup, spans[i].close);
    }
  return FALSE;
}

static char *
convert_spans (const char *text)
{
  static GRegex *pattern;

  if (g_once_init_enter (&pattern))
    g_once_init_leave (&pattern, g_regex_new (SPAN_PATTERN, 0, 0, NULL));
  return g_regex_replace_eval (pattern, text, -1, 0, 0, convert_span, NULL, NULL);
}

/* Takes `cells`. */
static void
add_block (GArray *blocks, NfBlockKind kind, int level, GStrv cells)
{
  const NfBlock block = { kind, level, cells };

  for (guint i = 0; cells[i] != NULL; i++)
    {
      g_autofree char *text = cells[i];

      cells[i] = kind == NF_BLOCK_CODE ? g_markup_escape_text (g_strchomp (text), -1)
                                       : convert_spans (g_strstrip (text));
    }
  g_array_append_val (blocks, block);
}

static GStrv
one_cell (const char *text)
{
  return g_strdupv ((char *[]){ (char *) text, NULL });
}

/* The length of the bullet or number that starts `line`, or 0. */
static gsize
measure_marker (const char *line)
{
  const gsize digits = strspn (line, "0123456789");

  return digits > 0 && g_str_has_prefix (line + digits, ". ")
           ? digits + 1
           : (gsize) g_str_has_prefix (line, "- ");
}

/* These return the line after the block. */

static GStrv
read_code (GArray *blocks, GStrv line)
{
  g_autoptr (GString) code = g_string_new (NULL);

  for (line++; *line != NULL && !g_str_has_prefix (*line + strspn (*line, " "), "```"); line++)
    g_string_append_printf (code, "%s\n", *line);
  add_block (blocks, NF_BLOCK_CODE, 0, one_cell (code->str));
  return line + (*line != NULL);
}

static GStrv
read_row (GArray *blocks, GStrv line)
{
  g_autofree char *inner = g_strndup (*line + 1, MAX (strlen (*line), 2) - 2);

  if (strchr (inner, '-') == NULL || inner[strspn (inner, "|-:")] != '\0')
    add_block (blocks, NF_BLOCK_ROW, 0, g_regex_split_simple ("(?<!\\\\)\\|", inner, 0, 0));
  return line + 1;
}

static GStrv
read_text (GArray *blocks, GStrv line)
{
  const char *first = *line + strspn (*line, " ");
  const gsize length = measure_marker (first);
  g_autofree char *marker = length > 1 ? g_strndup (first, length) : g_strdup ("•");
  g_autoptr (GString) text = g_string_new (first + length);

  for (line++; *line != NULL && **line != '\0'; line++)
    {
      const char *next = *line + strspn (*line, " ");

      if (g_str_has_prefix (next, "```") || (length > 0 && measure_marker (next) > 0))
        break;
      g_string_append_printf (text, " %s", next);
    }
  if (length > 0)
    add_block (blocks, NF_BLOCK_ITEM, 0, g_strdupv ((char *[]){ marker, text->str, NULL }));
  else
    add_block (blocks, NF_BLOCK_PARAGRAPH, 0, one_cell (text->str));
  return line;
}

static GStrv
read_block (GArray *blocks, GStrv line)
{
  const char *start = *line + strspn (*line, " ");
  const int level = (int) strspn (*line, "#");

  if (g_str_has_prefix (start, "```"))
    return read_code (blocks, line);
  if (**line == '|')
    return read_row (blocks, line);
  if (level > 0)
    add_block (blocks, NF_BLOCK_HEADING, level, one_cell (*line + level));
  else if (*start != '\0' && !g_str_has_prefix (start, "!["))
    return read_text (blocks, line);
  return line + 1;
}

static void
clear_block (gpointer block)
{
  g_strfreev (((NfBlock *) block)->cells);
}

GArray *
nf_markdown_parse (const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  GArray *blocks = g_array_new (FALSE, FALSE, sizeof (NfBlock));

  g_array_set_clear_func (blocks, clear_block);
  for (GStrv line = lines; *line != NULL;)
    line = read_block (blocks, line);
  return blocks;
}

char *
nf_markdown_get_anchor (const char *markup)
{
  g_autoptr (GRegex) unwanted = g_regex_new ("<.*?>|&.*?;|[^\\w -]", 0, 0, NULL);
  g_autofree char *words = g_regex_replace_literal (unwanted, markup, -1, 0, "", 0, NULL);

  return g_strdelimit (g_utf8_strdown (words, -1), " ", '-');
}
