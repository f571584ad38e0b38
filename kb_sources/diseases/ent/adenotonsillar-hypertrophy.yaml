# yaml-language-server: $schema=../../schema/disease.json
name: Adenotonsillar hypertrophy
synonyms:
  - enlarged tonsils and adenoids
  - tonsillar hypertrophy
  - adenoid hypertrophy
  - adenoidal hypertrophy
  - enlarged adenoids
icd10cm: [J35.1, J35.2, J35.3]
expected: 0.00011
ages: {"<15": 7, 15-44: 0.4, 45-64: 0.04, 65+: 0.01}
usual_ages: {from: 2, to: 12}
urgency: routine
course: chronic
causes:
  obstructive-sleep-apnea: 0.4
  otitis-media-with-effusion: 0.25
risks:
  known-atopy: 2
  known-down-syndrome: 4
  obesity: 1.3
  recurrent-ear-infections: 8
  recurrent-tonsillitis: 20
  secondhand-smoke: 2
findings:
  abnormal-sleep-study: 0.58
  bedwetting: 0.16
  cervical-lymphadenopathy: 0.15
  chronic-nasal-obstruction: 0.62
  conductive-hearing-loss: 0.2
  course-days: 0.01
  course-months: 0.92
  course-weeks: 0.07
  crowded-oropharynx: 0.35
  daytime-sleepiness: 0.25
  dry-mouth: 0.18
  dull-eardrum: 0.22
  dysphagia: 0.18
  enlarged-adenoids: 0.85
  enlarged-tonsils: 0.85
  failure-to-thrive: 0.07
  fatigue: 0.2
  fragmented-sleep: 0.48
  halitosis: 0.22
  high-arched-palate: 0.18
  hyperactivity: 0.18
  hyponasal-voice: 0.38
  irritability: 0.18
  learning-difficulty: 0.1
  malocclusion: 0.16
  mouth-breathing: 0.78
  muffled-voice: 0.14
  nasal-congestion: 0.68
  nasopharyngeal-mass: 0.15
  night-sweats: 0.12
  nocturnal-cough: 0.12
  poor-concentration: 0.2
  postnasal-drip: 0.18
  reactive-lymphoid-hyperplasia: 0.9
  recurrent-respiratory-infections: 0.3
  rhinorrhea: 0.35
  snoring: 0.88
  sore-throat: 0.22
  symptoms-worse-at-night: 0.3
  unrefreshing-sleep: 0.25
  witnessed-apnea: 0.45
