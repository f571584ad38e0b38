# yaml-language-server: $schema=../../schema/disease.json
name: Major depressive disorder
synonyms:
  - clinical depression
  - depression
  - major depression
  - major depressive episode
  - MDD
  - unipolar depression
mondo: MONDO:0002009
icd10cm: [F32.0, F32.1, F32.2, F32.3, F32.4, F32.5, F32.9, F32.A, F33]
icd9cm: ["296.2", "296.3", {code: "311", share: 0.5}]
urgency: urgent
course: relapsing
risks:
  acute-emotional-shock: 7
  family-psychiatric-illness: 3
  heavy-alcohol-use: 2
  illicit-drug-use: 1.8
  known-anxiety: 3
  known-depression: 6
  postpartum: 2.5
  psychosocial-stress: 4.5
findings:
  abdominal-pain: 0.025
  agitation: 0.2
  anhedonia: 0.8
  anorexia: 0.5
  anxiety: 0.5
  apathy: 0.5
  back-pain: 0.2
  cognitive-decline: 0.2
  confusion: 0.025
  constipation: 0.025
  course-months: 0.8
  course-weeks: 0.5
  crying-spells: 0.5
  daytime-sleepiness: 0.2
  delusions: 0.025
  depressed-mood: 0.8
  dizziness: 0.025
  drug-overdose: 0.025
  early-morning-awakening: 0.5
  emotional-lability: 0.025
  erectile-dysfunction: 0.025
  excessive-worry: 0.2
  executive-dysfunction: 0.025
  fatigue: 0.8
  flat-affect: 0.5
  functional-impairment: 0.5
  generalized-weakness: 0.2
  gradual-onset: 0.5
  guilt-worthlessness: 0.8
  hallucinations: 0.025
  headache: 0.2
  hopelessness: 0.5
  hypersomnia: 0.2
  hypophonia: 0.025
  increased-appetite: 0.2
  insomnia: 0.8
  irritability: 0.5
  lethargy: 0.025
  loss-of-independence: 0.025
  low-libido: 0.5
  memory-loss: 0.2
  myalgia: 0.2
  personality-change: 0.025
  poor-concentration: 0.8
  poor-diet: 0.025
  psychomotor-retardation: 0.5
  short-term-memory-loss: 0.025
  social-withdrawal: 0.5
  ssri-use: 0.2
  suicidal-ideation: 0.5
  underweight: 0.025
  unrefreshing-sleep: 0.2
  weight-gain: 0.2
  weight-loss: 0.5
  worse-in-morning: 0.025
