import { codeOf, languageOf } from "./tokens.js";

/** The forms of a skip, by extension, in code without comments and strings. `SKIP_CUE` has to know each one's word. */
const FORMS: [RegExp, RegExp[]][] = [
  [
    /^[cm]?[jt]sx?$/,
    [
      /(?<![\w$.]|expect\()(?:it|test|describe|suite|context|specify|Deno\.test|QUnit|tap)(?:\s*\.\w+){0,3}\s*(?:\.(?:skip|skipIf|runIf|fixme|fails|failing|ignore)\b(?!\s*=)|\.todo\(\s*["'][\w ]*["']\s*,(?!\s*\))|\[[^\]\n]{0,99}["']skip["'])/,
      /(?<![\w$."'])x(?:it|test|describe|context|specify)(?=\s*[(.:;)])/,
      /(?<![\w$.])(?:this|t|ctx|testInfo|test\.info\(\))\.(?:skip|fixme)\((?!\d)/,
      /\b(?:skip|pending)(?<=(?:[;{})]|[^\s(,.[]\s*\n)\s*\w+)\((?:[^()\n]{0,99}["'])?\)(?!\s*[{:.])/,
      /\b(?<option>skip|todo|ignore|fails)(?<=[{,]\s*["']?\w+)["']?\s*(?:[,}]|:(?!\s*(?:false|undefined|null|0)\s*[,}]))/,
    ],
  ],
  [
    /^py$/,
    [
      /\bmark\.(?:skip|skipif|xfail)\b|\bpytest\.(?:skip|xfail|importorskip)\(|\bunittest\.(?:skip|expectedFailure)/,
      /@(?:\w+\.){0,3}(?:skip(?:_?[iI]f\w*|_?[uU]nless\w*)?|expectedFailure|xfail)\b/,
      /\.skipTest\(|\braise\s+(?:\w+\.){0,3}SkipTest\b|\b__test__\s*=\s*False/,
    ],
  ],
  [
    /^go$/,
    [
      /(?:\b(?:t|tt|b|f|tb)|T\(\))\.Skip\((?!\d)|\.Skip(?:f|Now)\(|\bSkip\("/,
      /\b[XP](?:It|Describe|DescribeTable|Context|When|Entry|Specify)\(/,
    ],
  ],
  [/^rs$/, [/#\[\s*(?:ignore\b|cfg_attr\([^\]]{1,500},\s*ignore\s*(?:=[^\]]*|,\s*)?\)\s*\])/]],
  [
    /^rb$/,
    [
      /(?<![\w:"'@])x(?:it|describe|context|specify|example|scenario|feature)[ (]+["'A-Z{d]/,
      /\b(?:skip|pending)(?<=(?:^|[;{]|&&|\|\||\b(?:do|then|and|or)|[^\s(,.[]\s*\n)\s*\w+)(?:\(| +["'\w]|[ \t\r]*(?:\n|$)|(?<=skip) *[;}])/,
      /\b(?:it|describe|context|specify|example|scenario|feature)[ (](?:[^\n{]|,\s*\n){1,500}?(?<=,\s*)(?::(?:skip|pending)\b(?! *=> *false)|(?:skip|pending):(?! *(?:false|nil)\b))/,
    ],
  ],
  [
    /^(?:java|kt)$/,
    [
      /@(?:\w+\.){0,9}(?:Disabled\w*|Enabled(?:On|If|For|In)\w*|Ignore)\b|@Test\([^)]{0,500}enabled\s*=\s*false/,
      /\bassume(?:True|False|That|NotNull)\(|\bthrow\s+(?:new\s+)?SkipException\b/,
    ],
  ],
  [
    /^cs$/,
    [
      /\b(?:Fact|Theory|InlineData|TestCase)\([^\]]{0,500}\b(?:Skip|Ignore)\s*=|[[,]\s*Ignore[(\]]|\bAssert\.(?:Ignore|Skip)\w*\(|\bSkip\.If/,
    ],
  ],
  [/^php$/, [/\bmarkTest(?:Skipped|Incomplete)\(|\}\)\s*->skip\((?!\d)/]],
  [/^exs$/, [/@(?:module|describe)?tag[ (]+(?::skip\b|skip:(?! *false))/]],
];

/** What stands before a test's own arguments. After `each(…)` comes a second pair of brackets. */
const TEST_CALL =
  /(?:\b(?:it|test|describe|suite|context|specify)(?:\.(?!each|for|use|extend)\w+){0,2}|\b(?:it|test|describe)\.(?:each|for)\([^;]*\))\s*$/;

/** Tells, for places in rising order, whether each lies directly in an object that is an argument of a test. */
function optionFinder(bare: string): (at: number) => boolean {
  const open: number[] = [];
  let next = 0;
  const before = (at: number) => bare.slice(Math.max(0, at - 300), at);
  return (at) => {
    for (; next < at; next++) {
      if ("([{".includes(bare.charAt(next))) open.push(next);
      else if (")]}".includes(bare.charAt(next))) open.pop();
    }
    const [call = 0, object = 0] = open.slice(-2);
    return (
      bare[call] === "(" &&
      bare[object] === "{" &&
      /[(,]$/.test(before(object).trimEnd()) &&
      TEST_CALL.test(before(call))
    );
  };
}

/** The line of each skip in a test file. One that ends in an open bracket goes on, to take in the test's name. */
export function readSkips(file: string, text: string): string[] {
  const language = languageOf(file);
  const forms = FORMS.find(([names]) => names.test(language))?.[1];
  if (!forms) return [];
  const { code, bare } = codeOf(language, text);
  const isOption = optionFinder(bare);
  return [...bare.matchAll(new RegExp(forms.map(({ source }) => source).join("|"), "g"))]
    .filter(({ groups, index }) => !groups?.option || isOption(index))
    .map(({ 0: form, index }) => {
      const start = Math.max(code.lastIndexOf("\n", index) + 1, index - 500);
      const end = index + form.trimEnd().length;
      const rest = /^.*(?:(?<=\()\s+.*)?/.exec(code.slice(end, end + 500))?.[0];
      return `${code.slice(start, end)}${rest}`.replace(/\s*\n\s*/g, " ").trim();
    });
}
