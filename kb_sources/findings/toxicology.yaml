# yaml-language-server: $schema=../schema/findings.json

amatoxin-detected:
  name: Amatoxin detected
  kind: routine-test
  background: 0.0001
  wordings:
    - amanitin
    - amatoxins urine

amphetamine-screen:
  name: Amphetamines on a drug screen
  is_a: [positive-drug-screen]
  kind: routine-test
  background: 0.002
  wordings:
    - "{screen|toxicology|urine} positive {amphetamines|methamphetamine|MDMA}"

anticholinergic-response:
  name: Spasm relieved by an anticholinergic
  kind: sign
  background: 0.0001
  wordings:
    - "{resolved|relieved|improved} {benztropine|biperiden|procyclidine}"
    - "{dystonia|spasm} resolved diphenhydramine"

benzodiazepine-screen:
  name: Benzodiazepines on a drug screen
  is_a: [positive-drug-screen]
  kind: routine-test
  background: 0.002
  wordings:
    - "{screen|toxicology|urine} positive benzodiazepines"

cannabis-screen:
  name: Cannabinoids on a drug screen
  is_a: [positive-drug-screen]
  kind: routine-test
  background: 0.006
  wordings:
    - "{screen|toxicology|urine} positive {THC|cannabinoids|cannabis|marijuana}"

chocolate-brown-blood:
  name: Chocolate brown blood
  kind: sign
  background: 0.0001
  wordings:
    - "{chocolate|brown}-colored blood"
    - dark brown arterial blood

cocaine-screen:
  name: Cocaine on a drug screen
  is_a: [positive-drug-screen]
  kind: routine-test
  background: 0.002
  wordings:
    - "{screen|toxicology|urine} positive cocaine"
    - benzoylecgonine

flumazenil-response:
  name: Response to flumazenil
  kind: sign
  background: 0.0001
  wordings:
    - "{woke|awoke|improved|responded|reversed} flumazenil"

high-acetaminophen-level:
  name: Acetaminophen detected at a toxic blood level
  is_a: [acetaminophen-overdose]
  kind: routine-test
  background: 0.0001
  wordings:
    - high paracetamol level
    - high paracetamol concentration
    - high APAP level
    - high APAP concentration
    - toxic APAP level
    - toxic APAP concentration
    - elevated paracetamol level
    - elevated paracetamol concentration
    - elevated APAP level
    - elevated APAP concentration
    - above treatment line
    - Rumack-Matthew
    - Elevated acetaminophen level
    - toxic acetaminophen level
    - toxic paracetamol concentration

high-anti-xa:
  name: Elevated anti-Xa level
  kind: routine-test
  background: 0.0002
  wordings:
    - supratherapeutic anti-Xa

high-anticonvulsant-level:
  name: Elevated anticonvulsant level
  kind: routine-test
  background: 0.0001
  wordings:
    - "{high|toxic|elevated|supratherapeutic} {phenytoin|valproate|carbamazepine|phenobarbital} level"

high-arsenic-level:
  name: Elevated arsenic level
  kind: routine-test
  background: 0.0001
  wordings:
    - "{high|raised|elevated} {urine|urinary|hair} arsenic"

high-carboxyhemoglobin:
  name: Elevated carboxyhemoglobin
  kind: routine-test
  background: 0.0003
  wordings:
    - "{elevated|high|raised} COHb"
    - "{high|raised} carboxyhemoglobin"

high-cyanide-level:
  name: Elevated cyanide level
  kind: routine-test
  background: 0.0001
  wordings:
    - "{elevated|high} thiocyanate"
    - bright red venous blood
    - high venous oxygen saturation

high-digoxin-level:
  name: Elevated digoxin level
  kind: routine-test
  background: 0.0001
  wordings:
    - "{high|toxic|supratherapeutic} digoxin {level|concentration}"

high-ethanol-level:
  name: Elevated blood alcohol
  kind: routine-test
  background: 0.01
  wordings:
    - "{high|elevated|positive} {ethanol|EtOH|alcohol} {level|concentration}"
    - breathalyzer positive

high-ethylene-glycol-level:
  name: Ethylene glycol in the blood
  kind: routine-test
  background: 0.0001
  wordings:
    - elevated glycolate
    - lactate gap
    - ethylene glycol level

high-lead-level:
  name: Elevated blood lead
  kind: routine-test
  background: 0.0002
  wordings:
    - "{high|raised|elevated} lead {level|concentration}"

high-lithium-level:
  name: Elevated lithium level
  kind: routine-test
  background: 0.0001
  wordings:
    - "{high|toxic|supratherapeutic} lithium {level|concentration}"

high-mercury-level:
  name: Elevated mercury level
  kind: routine-test
  background: 0.0001
  wordings:
    - "{high|raised|elevated} {blood|urine|urinary} mercury"

high-metformin-level:
  name: Elevated metformin level
  kind: routine-test
  background: 0.0001
  wordings:
    - metformin concentration

high-methanol-level:
  name: Methanol in the blood
  kind: routine-test
  background: 0.0001
  wordings:
    - "methanol {level|concentration}"
    - "elevated {formate|formic acid}"

high-methemoglobin:
  name: Elevated methemoglobin
  kind: routine-test
  background: 0.0001
  wordings:
    - "{elevated|high|raised} MetHb"
    - "{high|raised} methemoglobin"

high-osmolar-gap:
  name: High osmolar gap
  kind: routine-test
  background: 0.001
  wordings:
    - "{elevated|increased|raised|wide} {osmolar|osmolal|osmol} gap"

high-salicylate-level:
  name: Elevated salicylate level
  kind: routine-test
  background: 0.0001
  wordings:
    - "{high|toxic|elevated} {salicylate|aspirin} {level|concentration}"

high-theophylline-level:
  name: Elevated theophylline level
  kind: routine-test
  background: 0.0001
  wordings:
    - "{high|toxic} theophylline level"

hot-cold-reversal:
  name: Cold things feel hot
  kind: symptom
  background: 0.0001
  wordings:
    - "{temperature|hot cold} reversal"
    - cold allodynia
    - paradoxical temperature sensation

incoagulable-blood:
  name: Incoagulable blood
  kind: routine-test
  background: 0.0001
  wordings:
    - whole blood clotting test
    - WBCT20
    - blood failed clot

lipid-emulsion-response:
  name: Response to lipid emulsion
  kind: sign
  background: 0.0001
  wordings:
    - "{intralipid|lipid emulsion} {improved|resolved|recovered}"
    - lipid rescue

low-anticonvulsant-level:
  name: Subtherapeutic anticonvulsant level
  kind: routine-test
  background: 0.0005
  wordings:
    - low phenytoin level
    - low valproate level
    - low carbamazepine level
    - low levetiracetam level
    - subtherapeutic carbamazepine level
    - subtherapeutic levetiracetam level

low-cholinesterase:
  name: Low cholinesterase
  kind: routine-test
  background: 0.0002
  wordings:
    - "{low|reduced|depressed|decreased} {cholinesterase|acetylcholinesterase|pseudocholinesterase|butyrylcholinesterase}"

low-immunosuppressant-level:
  name: Subtherapeutic immunosuppressant level
  kind: routine-test
  background: 0.0002
  wordings:
    - "{low|subtherapeutic} {tacrolimus|cyclosporine} {level|trough}"

onset-hours-after-meal:
  name: Onset within hours of one meal
  kind: history
  background: 0.004
  wordings:
    - "{began|started|onset} hours after {picnic|buffet|banquet|potluck|barbecue}"
    - "{began|started|onset} {minutes|hours} after eating {fish|tuna|mushrooms|salad|rice}"

opioid-screen:
  name: Opioids on a drug screen
  is_a: [positive-drug-screen]
  kind: routine-test
  background: 0.002
  wordings:
    - "{screen|toxicology|urine} positive {opiates|opioids|fentanyl|methadone|oxycodone}"

positive-contracture-test:
  name: Positive caffeine-halothane contracture test
  kind: invasive
  background: 0.0001
  wordings:
    - in vitro contracture test

positive-drug-screen:
  name: Positive drug screen
  kind: routine-test
  background: 0.01
  wordings:
    - "{toxicology|tox} {screen |}positive"
    - UDS positive

reef-fish-meal:
  name: Recent meal of reef fish
  kind: history
  background: 0.0003
  wordings:
    - "{ate|eating|eaten} {barracuda|grouper|snapper|amberjack|moray|reef fish}"

saturation-gap:
  name: Gap between pulse oximetry and blood gas
  kind: routine-test
  background: 0.0001
  wordings:
    - saturation gap
    - cyanosis despite normal PaO2

shared-meal-illness:
  name: Others ill after the same meal
  is_a: [sick-contact, suspect-food]
  kind: history
  background: 0.001
  wordings:
    - "ate same {food|meal|dish|fish} {ill|sick|symptoms|vomiting}"
    - "shared meal {ill|sick|symptoms}"
    - "other diners {ill|sick}"

tricyclic-screen:
  name: Tricyclics on a drug screen
  is_a: [positive-drug-screen]
  kind: routine-test
  background: 0.0003
  wordings:
    - "{screen|toxicology|urine} positive {tricyclics|TCA}"

very-high-inr:
  name: INR of 4.5 or more
  is_a: [prolonged-pt]
  kind: routine-test
  background: 0.001
  measured:
    inr: [{from: 4.5}]
  wordings:
    - supratherapeutic INR
    - unmeasurable INR

very-high-lactate:
  name: Lactate of 8 mmol/L or more
  hpo: HP:0004900
  is_a: [high-lactate]
  kind: routine-test
  background: 0.002
  measured:
    lactate: [{from: 8}]
  wordings:
    - "{severe|profound} lactic acidosis"

very-high-serum-iron:
  name: Serum iron of 350 ug/dL or more
  is_a: [high-serum-iron]
  kind: routine-test
  background: 0.0001
  measured:
    iron: [{from: 350}]
  wordings:
    - toxic iron level
