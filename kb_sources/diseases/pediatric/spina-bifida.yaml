# yaml-language-server: $schema=../../schema/disease.json
name: Spina bifida
synonyms: [myelomeningocele, meningocele, spinal dysraphism, spina bifida occulta, lipomyelomeningocele, open neural tube defect]
mondo: MONDO:0008449
icd10cm: [Q05, Q76.0]
prior: 0.00002
ages: {"<15": 6, 15-44: 0.7, 45-64: 0.15, 65+: 0.04}
urgency: urgent
course: chronic
risks:
  newborn: 30
  maternal-diabetes: 6
  poor-prenatal-care: 12
findings:
  onset-at-birth: 0.85
  sacral-midline-lesion: 0.82
  course-months: 0.7
  lumbosacral-sac: 0.68
  leg-weakness: 0.62
  sphincter-dysfunction: 0.58
  ventriculomegaly: 0.55
  tonsillar-descent: 0.55
  hyporeflexia: 0.45
  high-afp: 0.45
  urinary-incontinence: 0.42
  leg-numbness: 0.38
  constipation: 0.38
  reduced-anal-tone: 0.38
  gait-disturbance: 0.35
  motor-delay: 0.35
  clubfoot: 0.35
  hypotonia: 0.32
  macrocephaly: 0.32
  recurrent-urinary-infections: 0.3
  sensory-level: 0.27
  scoliosis: 0.27
  fecal-incontinence: 0.27
  course-hours: 0.25
  urinary-retention: 0.25
  bulging-fontanelle: 0.2
  syrinx: 0.2
  hydronephrosis: 0.2
  back-pain: 0.14
  pes-cavus: 0.12
  course-days: 0.03
  course-weeks: 0.02
