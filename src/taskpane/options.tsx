import type { ComponentChildren, JSX } from "preact";
import { type Field, FIELDS, type OptionName, type Seat } from "../games/options";
import { GAMES, type Kind, SOLO_WORDS } from "../games/catalogue";
import { termsOf } from "../games/phrases";
import { ALL_VARIANTS, variantOf } from "../games/variant-loader";
import { LONGEST, USUAL_FORM } from "../session/form";
import type { GameSession } from "../session/game-session";
import { CardRow } from "./card";
import { ErrorAlert } from "./error-alert";
import { Choice, submitHandler, Text } from "./fields";
import { Fold } from "./fold";
import { useLoaded } from "./on-demand";

const TITLES = Object.fromEntries(Object.entries(GAMES).map(([kind, { title }]) => [kind, title])) as Record<
  Kind,
  string
>;

const SITTERS = {
  person: "Person",
  easy: "Computer, easy",
  medium: "Computer, medium",
  hard: "Computer, hard",
};

/** "More options" is as it was left, in every later form. */
let wasMoreOpen = false;

interface Props {
  session: GameSession;
  /** What stands before the fields. Before there is any game, that includes Play. */
  children?: ComponentChildren;
}

/** The options of the next game, as that game declares them. */
export function OptionsForm({ session, children }: Props): JSX.Element {
  const { form, formError, play } = session.state;
  const { options } = GAMES[form.kind];
  const { kind } = form;
  const variant = form.variant === "set" || ALL_VARIANTS.value ? variantOf(form.variant) : undefined;
  useLoaded(SOLO_WORDS, kind !== "classic" && kind);
  const about =
    variant &&
    (kind === "classic"
      ? `People or computers race each other to see ${termsOf(variant).noun}s.`
      : SOLO_WORDS.value?.ABOUT[kind](variant));
  const error = formError ?? (kind === "puzzle" && !variant?.puzzle && about);
  const hasSeats = options.includes("seats");
  const isMoreSet =
    !!(form.seed || form.firstCards) ||
    (hasSeats &&
      (form.picking !== USUAL_FORM.picking ||
        form.seats.slice(0, form.players).some(({ name, computer }) => name || computer)));
  const fields = (isWanted: (name: OptionName) => boolean): JSX.Element[] =>
    options.filter(isWanted).map((name) => <Option key={name} session={session} name={name} />);
  const submit = submitHandler(() => session.submitForm());
  return (
    <form class="form" onSubmit={submit}>
      {children}
      <div class="row kind">
        <Choice
          label="Game"
          value={form.kind}
          choices={TITLES}
          onChange={(kind) => session.fillIn({ kind })}
        />
        {fields((name) => name !== "variant" && name !== "picking")}
        {play && <button class="primary go">Start</button>}
      </div>
      {error ? <ErrorAlert>{error}</ErrorAlert> : <p class="faint">{about}</p>}
      <div class="row">
        <Option session={session} name="variant" />
        {variant && <CardRow cards={variant.example} cardStyle={{ ...session.state, deck: variant.deck }} />}
      </div>
      <p class="faint">{variant?.about}</p>
      <Fold
        summary="More options"
        opensFor={(isMoreSet && formError) || isMoreSet || wasMoreOpen}
        onToggle={(isOpen) => (wasMoreOpen = isOpen)}
      >
        <div class="form">
          {hasSeats && <SeatFields session={session} />}
          <div class="row">
            {fields((name) => name === "picking")}
            <Text
              label="Seed"
              placeholder="Any text, or none"
              value={form.seed}
              onChange={(seed) => session.fillIn({ seed })}
            />
          </div>
          <Text
            label="First cards"
            placeholder={form.variant === "set" ? "Such as 66 17 62, or 2gfd 3rbo" : ""}
            value={form.firstCards}
            onChange={(firstCards) => session.fillIn({ firstCards })}
          />
        </div>
      </Fold>
    </form>
  );
}

function Option({ session, name }: { session: GameSession; name: OptionName }): JSX.Element {
  const { form } = session.state;
  const field: Field = FIELDS[name];
  const { label } = field;
  if (field.type === "seats") {
    const counts = Object.fromEntries(Array.from({ length: field.most }, (_, i) => [i + 1, `${i + 1}`]));
    const onChange = (count: string): void => session.fillIn({ players: Number(count) });
    return <Choice<string> label={label} value={String(form.players)} choices={counts} onChange={onChange} />;
  }
  const props = {
    label,
    value: form[name] as string,
    onChange: (value: string) => session.fillIn({ [name]: value }),
  };
  return field.type === "choice" ? <Choice {...props} choices={field.choices} /> : <Text {...props} />;
}

function SeatFields({ session }: { session: GameSession }): JSX.Element {
  const { seats, players } = session.state.form;
  const change = (index: number, changed: Partial<Seat>): void =>
    session.fillIn({ seats: seats.map((seat, i) => (i === index ? { ...seat, ...changed } : seat)) });
  return (
    <>
      {seats.slice(0, players).map(({ name, computer }, i) => (
        <div class="row">
          <Text
            unlabelled
            label={`Name in seat ${i + 1}`}
            placeholder={`Name in seat ${i + 1}`}
            maxLength={LONGEST.name}
            value={name}
            onChange={(name) => change(i, { name })}
          />
          <Choice
            unlabelled
            label={`Who is in seat ${i + 1}`}
            value={computer ?? "person"}
            choices={SITTERS}
            onChange={(who) => change(i, { computer: who === "person" ? undefined : who })}
          />
        </div>
      ))}
    </>
  );
}
