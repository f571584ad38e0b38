# yaml-language-server: $schema=../../schema/disease.json
name: Alcohol use disorder
synonyms:
  - alcoholism
  - alcohol dependence
  - alcohol abuse
  - alcohol addiction
  - problem drinking
mondo: MONDO:0007079
icd10cm: [F10.10, F10.20]
expected: 0.004
ages: {"<15": 0.02, 15-44: 1.4, 45-64: 1.7, 65+: 0.5}
usual_ages: {from: 20, to: 66}
sexes: {male: 2.3, female: 1}
urgency: routine
course: chronic
causes:
  alcohol-intoxication: 0.2
  alcohol-withdrawal: 0.15
  alcoholic-liver-disease: 0.12
risks:
  family-substance-use: 8
  homeless-or-prison: 4
  illicit-drug-use: 3
  known-anxiety: 2
  known-depression: 2.5
  known-ptsd: 3
  prior-pancreatitis: 5
  smoking: 2.5
findings:
  aggression: 0.12
  alcohol-binge: 0.45
  alcohol-blackouts: 0.38
  anemia: 0.2
  anorexia: 0.18
  anxiety: 0.4
  ataxia: 0.1
  bruising: 0.1
  course-days: 0.06
  course-hours: 0.04
  course-months: 0.82
  course-weeks: 0.08
  depressed-mood: 0.4
  diarrhea: 0.1
  elevated-blood-pressure: 0.38
  epigastric-pain: 0.14
  erectile-dysfunction: 0.14
  fall: 0.14
  fatigue: 0.28
  fatty-liver: 0.42
  functional-impairment: 0.45
  guilt-worthlessness: 0.2
  headache: 0.12
  heartburn: 0.12
  heavy-alcohol-use: 0.95
  hepatomegaly: 0.2
  high-ast-alt-ratio: 0.38
  high-ethanol-level: 0.42
  high-ggt: 0.62
  high-transaminases: 0.45
  high-triglycerides: 0.2
  hyperuricemia: 0.14
  hypokalemia: 0.12
  hypomagnesemia: 0.2
  hyponatremia: 0.1
  insomnia: 0.45
  intoxicated-appearance: 0.28
  irritability: 0.25
  legal-problems: 0.2
  loss-of-control-of-use: 0.7
  low-folate: 0.14
  low-thiamine: 0.12
  macrocytosis: 0.38
  memory-loss: 0.15
  morning-drinking: 0.4
  nausea: 0.22
  palmar-erythema: 0.08
  peripheral-neuropathy: 0.12
  poor-concentration: 0.2
  poor-diet: 0.22
  psychosocial-stress: 0.35
  recent-alcohol-cessation: 0.12
  recurrent-falls: 0.12
  spider-angiomas: 0.08
  substance-craving: 0.52
  substance-tolerance: 0.55
  suicidal-ideation: 0.12
  sweating: 0.15
  tachycardia: 0.25
  thrombocytopenia: 0.16
  tremor: 0.3
  unstable-relationships: 0.2
  vomiting: 0.14
  weight-loss: 0.14
