// What can be wrong with the catalogues by themselves.
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { elementsOf, messagesOf, valuesOf } from './catalogues.js';

const ofType = (message, type) => elementsOf(parse(message)).filter((each) => each.type === type);

/** Such as `result=hit`, for each branch of each `select`. */
function choicesOf(message) {
  const choices = ofType(message, TYPE.select).flatMap(({ value, options }) =>
    Object.keys(options).map((option) => `${value}=${option}`),
  );
  return [...new Set(choices)].sort();
}

/** The forms that the language has for counts up to a thousand, and that a plural lacks. */
function missingForms(tag, message) {
  return ofType(message, TYPE.plural).flatMap(({ options, pluralType }) => {
    const rules = new Intl.PluralRules(tag, { type: pluralType });
    const counts = Array.from({ length: 1001 }, (_, count) => count);
    const forms = counts.filter((count) => !options[`=${count}`]).map((each) => rules.select(each));
    return [...new Set(forms)].filter((form) => !options[form]);
  });
}

function faultOf(tag, message, english) {
  if (message === undefined) return 'is missing';
  if (english === undefined) return 'is not in the English catalogue';
  if (message.trim() === '') return 'is empty';
  try {
    for (const read of [valuesOf, choicesOf]) {
      const [own, wanted] = [message, english].map((each) => read(each).join(', ') || 'none');
      if (own !== wanted) return `has ${own}, where English has ${wanted}`;
    }
    const forms = missingForms(tag, message);
    return forms.length > 0 ? `has no plural form for ${forms.join(', ')}` : undefined;
  } catch (error) {
    return `is not ICU MessageFormat (${error.message})`;
  }
}

export function findCatalogueFaults(tag, catalogue, englishCatalogue) {
  const [messages, english] = [catalogue, englishCatalogue].map(messagesOf);
  return [...new Set([...english.keys(), ...messages.keys()])].flatMap((id) => {
    const fault = faultOf(tag, messages.get(id), english.get(id));
    return fault ? [`${tag}: ${id} ${fault}.`] : [];
  });
}
