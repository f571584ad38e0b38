# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are a weighted mean of its subtypes', adjusted for patients who are of none of them.
name: Psychotic disorder
synonyms: [psychosis, first-episode psychosis, acute psychosis]
mondo: MONDO:0005485
icd10cm: [F29]
prior: 0.00015  # its codes mostly count patients of other entries
ages: {"<15": 0.049, 15-44: 2.3, 45-64: 1.3, 65+: 0.42}
usual_ages: {from: 17, to: 52}
sexes: {male: 1.1, female: 0.88}
urgency: urgent
course: relapsing
risks:
  acute-emotional-shock: 1.4
  antipsychotic-use: 8.9
  family-psychiatric-illness: 3.2
  hallucinogen-use: 1.7
  heavy-cannabis-use: 1.5
  homeless-or-prison: 3.9
  known-bipolar-or-psychosis: 11
  lithium-use: 1.8
  medication-nonadherence: 3.4
  prior-psychiatric-admission: 11
  smoking: 1.4
  valproate-use: 1.4
findings:
  aggression: 0.19
  agitation: 0.41
  amphetamine-screen: 0.06
  amphetamine-use: 0.053
  anhedonia: 0.2
  anorexia: 0.16
  anxiety: 0.33
  apathy: 0.26
  auditory-hallucinations: 0.64
  bizarre-delusions: 0.29
  cannabis-screen: 0.06
  cannabis-use: 0.06
  circumscribed-delusion: 0.064
  confusion: 0.057
  course-days: 0.2
  course-hours: 0.11
  course-months: 0.52
  course-weeks: 0.17
  crying-spells: 0.054
  decreased-need-for-sleep: 0.061
  delusions: 0.84
  depressed-mood: 0.3
  disorganized-behavior: 0.4
  elevated-blood-pressure: {rate: 0.452, source: NHAMCS 2016-2021 without 2019, n: 143}  # written as 0.057
  elevated-mood: 0.095
  emotional-lability: 0.21
  episodic-course: 0.054
  executive-dysfunction: 0.12
  fatigue: 0.12
  flat-affect: 0.37
  functional-impairment: 0.5
  gradual-onset: 0.22
  grandiosity: 0.17
  guilt-worthlessness: 0.065
  hallucinations: 0.72
  hopelessness: 0.054
  hypervigilance: 0.17
  illicit-drug-use: 0.1
  impulsivity: 0.099
  increased-energy: 0.054
  insomnia: 0.45
  irritability: 0.29
  lack-of-insight: 0.5
  legal-problems: 0.064
  loss-of-independence: 0.26
  memory-loss: 0.065
  negative-symptoms: 0.3
  persecutory-delusions: 0.66
  personality-change: 0.34
  poor-concentration: 0.29
  poor-diet: 0.065
  positive-drug-screen: 0.19
  preserved-functioning: 0.051
  pressured-speech: 0.11
  progressive-course: 0.12
  psychomotor-retardation: 0.12
  psychosis: 0.92
  psychosis-without-mood-episode: 0.32
  racing-thoughts: 0.054
  self-harm: 0.054
  social-withdrawal: 0.44
  stimulant-use: 0.073
  sudden-onset: 0.13
  suicidal-ideation: 0.22
  suicide-attempt: 0.086
  symptoms-resolved: 0.064
  tachycardia: {rate: 0.284, source: NHAMCS 2016-2021 without 2019, n: 142}  # written as 0.083
  thought-disorder: 0.44
  visual-hallucinations: 0.19
  weight-loss: 0.091
