# yaml-language-server: $schema=../../schema/disease.json
name: Spina bifida
synonyms: [myelomeningocele, meningocele, spinal dysraphism, spina bifida occulta, lipomyelomeningocele, open neural tube defect]
mondo: MONDO:0008449
icd10cm: [Q05, Q76.0]
expected: 0.00002
ages: {"<15": 6, 15-44: 0.7, 45-64: 0.15, 65+: 0.04}
usual_ages: {from: 0, to: 4}
urgency: urgent
course: chronic
risks:
  newborn: 30
  maternal-diabetes: 6
  poor-prenatal-care: 12
findings:
  abnormal-urodynamics: 0.55
  back-pain: 0.14
  bulging-fontanelle: 0.2
  clubfoot: 0.35
  constipation: 0.38
  course-days: 0.03
  course-hours: 0.25
  course-months: 0.7
  course-weeks: 0.02
  cystic-mass: 0.25
  fecal-incontinence: 0.27
  gait-disturbance: 0.35
  high-afp: 0.45
  hip-instability: 0.14
  hydronephrosis: 0.2
  hypertrichosis: 0.15
  hyporeflexia: 0.45
  hypotonia: 0.32
  incidental-presentation: 0.12
  joint-contractures: 0.2
  kyphosis: 0.12
  learning-difficulty: 0.2
  leg-numbness: 0.38
  leg-weakness: 0.62
  low-conus: 0.55
  lumbosacral-sac: 0.68
  macrocephaly: 0.32
  motor-delay: 0.35
  muscle-atrophy: 0.22
  onset-at-birth: 0.85
  pes-cavus: 0.12
  prenatal-detection: 0.55
  recurrent-urinary-infections: 0.3
  reduced-anal-tone: 0.38
  sacral-midline-lesion: 0.82
  saddle-numbness: 0.25
  scoliosis: 0.27
  sensory-level: 0.27
  soft-subcutaneous-lump: 0.2
  sphincter-dysfunction: 0.58
  syrinx: 0.2
  tonsillar-descent: 0.55
  unable-to-walk: 0.2
  urinary-incontinence: 0.42
  urinary-retention: 0.25
  ventriculomegaly: 0.55
  vertebral-malformation: 0.25
  vesicoureteral-backflow: 0.2
