# yaml-language-server: $schema=../../schema/disease.json
name: Autism spectrum disorder
synonyms:
  - autism
  - autistic disorder
  - Asperger syndrome
  - pervasive developmental disorder
  - childhood autism
mondo: MONDO:0005258
icd10cm: [F84.0, F84.5]
expected: 0.0002
ages: {"<15": 7, 15-44: 0.9, 45-64: 0.08, 65+: 0.02}
usual_ages: {from: 1.7, to: 16}
sexes: {male: 3.8, female: 1}
urgency: routine
course: chronic
causes:
  epilepsy: 0.1
risks:
  family-developmental-disorder: 20
  premature-birth: 2.5
findings:
  aggression: 0.2
  agitation: 0.2
  anxiety: 0.25
  compulsions: 0.17
  constipation: 0.18
  course-months: 0.95
  course-weeks: 0.02
  defiance: 0.42
  developmental-delay: 0.72
  developmental-regression: 0.2
  echolalia: 0.38
  emotional-lability: 0.2
  flat-affect: 0.68
  functional-impairment: 0.45
  hand-clumsiness: 0.17
  hyperactivity: 0.35
  hyperacusis: 0.25
  hypotonia: 0.14
  impulsivity: 0.2
  insomnia: 0.35
  intellectual-disability: 0.3
  irritability: 0.3
  learning-difficulty: 0.32
  macrocephaly: 0.12
  motor-delay: 0.16
  mutism: 0.1
  pica: 0.08
  poor-concentration: 0.32
  restricted-diet: 0.32
  restricted-interests: 0.8
  seizure: 0.08
  self-harm: 0.14
  self-mutilation: 0.06
  sensory-sensitivity: 0.6
  social-communication-deficit: 0.92
  social-withdrawal: 0.45
  speech-delay: 0.68
  stereotypies: 0.65
  symptoms-at-home-and-school: 0.32
  symptoms-since-childhood: 0.45
  tics: 0.08
  toe-walking: 0.16
