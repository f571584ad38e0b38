# yaml-language-server: $schema=../../schema/disease.json
name: Major depressive disorder
synonyms:
  - clinical depression
  - depression
  - major depression
  - major depressive episode
  - MDD
  - psychotic depression
  - recurrent depressive disorder
  - unipolar depression
  - depressive disorder
mondo: MONDO:0002009
icd10cm: [F32.0, F32.1, F32.2, F32.3, F32.4, F32.5, F32.9, F32.A, F33]
icd9cm: ["296.2", "296.3", {code: "311", share: 0.5}]
expected: 0.005
ages: {"<15": 0.2, 15-44: 1.4, 45-64: 1.1, 65+: 0.7}
usual_ages: {from: 15, to: 71}
sexes: {male: 1, female: 1.8}
urgency: urgent
course: relapsing
risks:
  acute-emotional-shock: 7
  bereavement: 4
  childhood-adversity: 2.5
  family-psychiatric-illness: 3
  heavy-alcohol-use: 2
  illicit-drug-use: 1.8
  known-anxiety: 3
  known-depression: 6
  postpartum: 2.5
  prior-psychiatric-admission: 4
  psychosocial-stress: 4.5
  recent-life-change: 5
  work-exhaustion: 3
findings:
  abdominal-pain: 0.08
  agitation: 0.17
  anhedonia: 0.8
  anorexia: 0.42
  anxiety: 0.42
  apathy: 0.42
  auditory-hallucinations: 0.03
  back-pain: 0.17
  chronic-emptiness: 0.1
  chronic-low-mood: 0.14
  cognitive-decline: 0.17
  confusion: 0.03
  constipation: 0.08
  course-days: 0.03
  course-months: 0.6
  course-weeks: 0.37
  crying-spells: 0.42
  daytime-sleepiness: 0.17
  decreased-activity: 0.3
  delusions: 0.03
  depressed-mood: 0.9
  dizziness: 0.08
  drug-overdose: 0.03
  early-morning-awakening: 0.42
  emotional-lability: 0.12
  emotional-numbing: 0.14
  erectile-dysfunction: 0.03
  excessive-worry: 0.17
  executive-dysfunction: 0.03
  fatigue: 0.66
  flat-affect: 0.42
  fragmented-sleep: 0.35
  functional-impairment: 0.42
  generalized-weakness: 0.17
  gradual-onset: 0.42
  guilt-worthlessness: 0.66
  hallucinations: 0.03
  headache: 0.17
  hopelessness: 0.5
  hypersomnia: 0.17
  hypophonia: 0.03
  increased-appetite: 0.17
  insomnia: 0.66
  irritability: 0.42
  lethargy: 0.03
  loss-of-independence: 0.03
  low-libido: 0.42
  memory-loss: 0.17
  myalgia: 0.17
  personality-change: 0.03
  poor-concentration: 0.66
  poor-diet: 0.03
  psychomotor-retardation: 0.3
  self-harm: 0.09
  short-term-memory-loss: 0.03
  sleep-onset-insomnia: 0.35
  social-withdrawal: 0.42
  ssri-use: 0.17
  suicidal-ideation: 0.42
  suicide-attempt: 0.1
  underweight: 0.03
  unrefreshing-sleep: 0.17
  weight-gain: 0.17
  weight-loss: 0.3
  worse-in-morning: 0.18
  psychosis: {rate: 0.0545, source: NHAMCS 2016-2021 without 2019, n: 535}  # added by counting
