#include "doc/base/json.h"

#include <float.h>
#include <glib/gi18n.h>
#include <math.h>

#include "doc/base/error.h"
#include "doc/base/text.h"

const char *const nf_rect_keys[] = { "x", "y", "w", "h", NULL };
const char *const nf_side_keys[] = { "left", "top", "right", "bottom", NULL };

/* cJSON silently ends a string at \u0000 and at a malformed \u. */
static const char *
find_cutting_escape (const char *text)
{
  for (const char *p = strchr (text, '\\'); p != NULL && p[1] != '\0'; p = strchr (p + 2, '\\'))
    if (p[1] == 'u' && (strspn (p + 2, "0123456789abcdefABCDEF") < 4 || strspn (p + 2, "0") >= 4))
      return p;
  return NULL;
}

static const char *
describe_syntax_error (const char *text, const char *place)
{
  if (text[strspn (text, " \t\r\n")] == '\0')
    return _ ("the file is empty");
  if (*place == '\0')
    return _ ("the JSON ends too soon");
  if (g_str_has_prefix (place, "\\u0000"))
    return _ ("text may not hold the character U+0000");
  if (*place == '\\')
    return _ ("JSON does not allow this backslash; write “/” or “\\\\” in a path");
  return _ (
    "this is not valid JSON; look for a missing or extra comma, quote or bracket, or a comment");
}

/* The start of the next number in valid JSON. */
static const char *
find_number (const char *text)
{
  for (text += strcspn (text, "\"-0123456789"); *text == '"';
       text += strcspn (text, "\"-0123456789"))
    {
      for (text++; *text != '"'; text++)
        text += *text == '\\';
      text++;
    }
  return text;
}

/* A double would round a long integer, such as another tool's id, so that keeps its digits too.
 * Returns the text after those of `item`. */
static const char *
keep_digits (cJSON *item, const char *text)
{
  gsize length;

  for (cJSON *child = item->child; child != NULL; child = child->next)
    text = keep_digits (child, text);
  if (!cJSON_IsNumber (item))
    return text;
  text = find_number (text);
  length = strspn (text, "+-.0123456789Ee");
  if (length > DBL_DIG && strspn (text, "-0123456789") == length)
    {
      item->valuestring = cJSON_malloc (length + 1);
      g_strlcpy (item->valuestring, text, length + 1);
    }
  return text + length;
}

cJSON *
nf_json_parse (const char *text, GError **error)
{
  const char *place = find_cutting_escape (text);
  cJSON *root = NULL;

  if (!nf_text_check_values (text, ",[{", error))
    return NULL;
  if (place == NULL)
    root = cJSON_ParseWithLengthOpts (text, strlen (text) + 1, &place, TRUE);
  if (root == NULL)
    {
      nf_fail (error, NF_ERROR_INVALID, "%s", describe_syntax_error (text, place));
      nf_fail_at (error, text, place);
    }
  else
    keep_digits (root, text);
  return root;
}

gboolean
nf_fail_in_key (GError **error, const char *key)
{
  if (key != NULL)
    /* Translators: the name of a key in a file, before the cause of an error. */
    g_prefix_error (error, _ ("“%s”: "), key);
  return FALSE;
}

static gboolean
fail_expected (const cJSON *item, const char *expected, GError **error)
{
  g_autoptr (GString) found = nf_json_print (item, 0);
  g_autofree char *start =
    g_utf8_substring (found->str, 0, MIN (40, g_utf8_strlen (found->str, -1)));

  /* Translators: for example, expected “a list” but found “7”. */
  nf_fail (error, NF_ERROR_INVALID, _ ("expected %s but found %s"), expected, start);
  return nf_fail_in_key (error, item->string);
}

gboolean
nf_json_to_int (const cJSON *item, int min, int max, int *value, GError **error)
{
  g_autofree char *expected = NULL;

  if (cJSON_IsNumber (item) && item->valuedouble >= min && item->valuedouble <= max &&
      item->valuedouble == floor (item->valuedouble))
    {
      *value = (int) item->valuedouble;
      return TRUE;
    }
  expected = g_strdup_printf (_ ("a whole number from %d to %d"), min, max);
  return fail_expected (item, expected, error);
}

gboolean
nf_json_to_fraction (const cJSON *item, int above, int max, float *value, GError **error)
{
  g_autofree char *expected = NULL;

  if (cJSON_IsNumber (item) && item->valuedouble > above + 1e-6 && item->valuedouble <= max)
    {
      *value = (float) item->valuedouble;
      return TRUE;
    }
  expected = g_strdup_printf (_ ("a number above %d and up to %d"), above, max);
  return fail_expected (item, expected, error);
}

gboolean
nf_json_to_boolean (const cJSON *item, gboolean *value, GError **error)
{
  if (!cJSON_IsBool (item))
    return fail_expected (item, _ ("true or false"), error);
  *value = cJSON_IsTrue (item);
  return TRUE;
}

const char *
nf_json_to_string (const cJSON *item, GError **error)
{
  if (cJSON_IsString (item) && item->valuestring[0] != '\0')
    return item->valuestring;
  fail_expected (item, cJSON_IsString (item) ? _ ("text that is not empty") : _ ("text in quotes"),
                 error);
  return NULL;
}

gboolean
nf_json_expect_object (const cJSON *item, GError **error)
{
  return cJSON_IsObject (item) || fail_expected (item, _ ("an object in braces"), error);
}

gboolean
nf_json_expect_array (const cJSON *item, GError **error)
{
  return cJSON_IsArray (item) || fail_expected (item, _ ("a list in brackets"), error);
}

const cJSON *
nf_json_get (const cJSON *object, const char *key)
{
  const cJSON *item = cJSON_IsObject (object) ? cJSON_GetObjectItem (object, key) : NULL;

  return cJSON_IsNull (item) ? NULL : item;
}

const cJSON *
nf_json_require (const cJSON *object, const char *key, GError **error)
{
  const cJSON *item = nf_json_get (object, key);

  if (item == NULL && nf_json_expect_object (object, error))
    {
      nf_fail (error, NF_ERROR_INVALID, _ ("“%s” is missing"), key);
      nf_fail_in_key (error, object->string);
    }
  return item;
}

const char *
nf_json_require_string (const cJSON *object, const char *key, GError **error)
{
  const cJSON *item = nf_json_require (object, key, error);

  return item != NULL ? nf_json_to_string (item, error) : NULL;
}

gboolean
nf_json_to_ints (const cJSON *object, const char *const *keys, int *values, GError **error)
{
  for (int i = 0; keys[i] != NULL; i++)
    {
      const cJSON *item = nf_json_require (object, keys[i], error);

      if (item == NULL)
        return FALSE;
      if (!nf_json_to_int (item, -NF_MAX_NUMBER, NF_MAX_NUMBER, &values[i], error))
        return nf_fail_in_key (error, object->string);
    }
  return TRUE;
}

gboolean
nf_json_to_rect (const cJSON *object, NfRect *rect, GError **error)
{
  return nf_json_to_ints (object, nf_rect_keys, (int *) rect, error);
}

gboolean
nf_json_to_insets (const cJSON *object, NfInsets *insets, GError **error)
{
  return nf_json_to_ints (object, nf_side_keys, (int *) insets, error);
}

cJSON *
nf_json_new_ints (const char *const *keys, const int *values)
{
  cJSON *object = cJSON_CreateObject ();

  for (int i = 0; keys[i] != NULL; i++)
    cJSON_AddItemToObjectCS (object, keys[i], cJSON_CreateNumber (values[i]));
  return object;
}

cJSON *
nf_json_new_size (int w, int h)
{
  return nf_json_new_ints ((const char *const[]){ "w", "h", NULL }, (const int[]){ w, h });
}

cJSON *
nf_json_new_insets (NfInsets insets)
{
  return nf_json_new_ints (nf_side_keys,
                           (const int[]){ insets.left, insets.top, insets.right, insets.bottom });
}

cJSON *
nf_json_new_rect (NfRect rect)
{
  return nf_json_new_ints (nf_rect_keys, (const int[]){ rect.x, rect.y, rect.w, rect.h });
}

/* cJSON's own printer drops the last digits of a large number. */
static void
print_number (GString *out, double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  if (isinf (number))
    g_strlcpy (text, number < 0 ? "-1e999" : "1e999", sizeof text);
  else if (fabs (number) <= G_MAXINT && number == (int) number)
    g_snprintf (text, sizeof text, "%d", (int) number);
  else if (g_ascii_strtod (g_ascii_formatd (text, sizeof text, "%.15g", number), NULL) != number)
    g_ascii_dtostr (text, sizeof text, number);
  g_string_append (out, text);
}

static void
print_plain (GString *out, const cJSON *item)
{
  char *text = cJSON_PrintUnformatted (item);

  g_string_append (out, text);
  cJSON_free (text);
}

static void
break_line (GString *out, int depth)
{
  g_string_append_c (out, '\n');
  for (int i = 0; i < depth; i++)
    g_string_append (out, "  ");
}

static void print_item (GString *out, const cJSON *item, int depth, int open_depth);

static void
print_container (GString *out, const cJSON *container, int depth, int open_depth)
{
  const gboolean is_object = cJSON_IsObject (container);
  const cJSON *first =
    cJSON_IsArray (container->child) ? container->child->child : container->child;
  const gboolean is_open = depth < open_depth || (open_depth > 0 && cJSON_IsObject (first));
  const cJSON *item;

  g_string_append_c (out, is_object ? '{' : '[');
  cJSON_ArrayForEach (item, container)
    {
      if (is_open)
        break_line (out, depth + 1);
      else if (is_object || item != container->child)
        g_string_append_c (out, ' ');
      if (is_object)
        {
          print_plain (out, &(cJSON){ .type = cJSON_String, .valuestring = item->string });
          g_string_append (out, ": ");
        }
      print_item (out, item, depth + 1, open_depth);
      if (item->next != NULL)
        g_string_append_c (out, ',');
    }
  if (is_open)
    break_line (out, depth);
  else if (is_object)
    g_string_append_c (out, ' ');
  g_string_append_c (out, is_object ? '}' : ']');
}

static void
print_item (GString *out, const cJSON *item, int depth, int open_depth)
{
  if (item->child != NULL)
    print_container (out, item, depth, open_depth);
  else if (cJSON_IsNumber (item) && item->valuestring != NULL)
    g_string_append (out, item->valuestring);
  else if (cJSON_IsNumber (item))
    print_number (out, item->valuedouble);
  else
    print_plain (out, item);
}

GString *
nf_json_print (const cJSON *item, int open_depth)
{
  GString *out = g_string_new (NULL);

  print_item (out, item, 0, open_depth);
  if (open_depth > 0)
    g_string_append_c (out, '\n');
  return out;
}
