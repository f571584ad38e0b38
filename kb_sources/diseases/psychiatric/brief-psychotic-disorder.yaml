# yaml-language-server: $schema=../../schema/disease.json
name: Brief psychotic disorder
synonyms:
  - acute and transient psychotic disorder
  - brief reactive psychosis
  - acute transient psychosis
  - bouffee delirante
icd10cm: [F23]
expected: 0.0002
ages: {"<15": 0.1, 15-44: 2.3, 45-64: 0.7, 65+: 0.25}
usual_ages: {from: 17, to: 52}
sexes: {male: 1, female: 1.6}
urgency: urgent
course: acute
broader: psychotic-disorder
risks:
  acute-emotional-shock: 25
  immigrant: 2
  known-personality-disorder: 6
  postpartum: 6
  psychosocial-stress: 8
  recent-life-change: 12
  traumatic-event: 8
findings:
  aggression: 0.16
  agitation: 0.55
  anorexia: 0.22
  anxiety: 0.42
  auditory-hallucinations: 0.55
  bizarre-delusions: 0.22
  catatonic-signs: 0.05
  confusion: 0.28
  course-days: 0.62
  course-hours: 0.22
  course-weeks: 0.16
  crying-spells: 0.17
  decreased-need-for-sleep: 0.14
  delusions: 0.82
  depressed-mood: 0.2
  disorganized-behavior: 0.52
  elevated-mood: 0.1
  emotional-lability: 0.4
  flat-affect: 0.17
  functional-impairment: 0.4
  grandiosity: 0.14
  hallucinations: 0.65
  hypervigilance: 0.25
  insomnia: 0.55
  irritability: 0.35
  lack-of-insight: 0.42
  memory-loss: 0.1
  mutism: 0.07
  persecutory-delusions: 0.6
  personality-change: 0.55
  poor-concentration: 0.22
  pressured-speech: 0.17
  psychosis: 0.88
  social-withdrawal: 0.25
  sudden-onset: 0.68
  suicidal-ideation: 0.1
  symptoms-resolved: 0.35
  tachycardia: {rate: 0.375, source: NHAMCS 2016-2021 without 2019, n: 34}  # written as 0.17
  thought-disorder: 0.52
  visual-hallucinations: 0.18
