# A fictional person. `harness persona daniel` explains each entry.
format: 1
seed: 9002
identity:
  name: Daniel Okafor
  voice: formal
  home: 380 Rowan St
  hometown: Kingsford
people:
  partner: Sam Rossi
  sister: Clara Patel
  brother: Ivan Okafor
  mother: Helen Okafor
  father: Raymond Okafor
  niece: Ivy Okafor
  best_friend: Bianca Adeyemi
  manager: Joyce Rivera
  dentist: Dr. Alice Hoffman
  doctor: Dr. Colin Sato
  gift_reminder_days: 5
  colleague_gift_card: 2000
  colleague_gift_design: Gold Star
  tradespeople_label: Local
  tradespeople_ringtone: Chimes
  plant_sitter: Best friend
  brunch_group: 7
  family_photo_audience: Relatives
work:
  employer: Brightline Legal
  client_city: Boston
  catch_up_time: '13:30'
  catch_up_minutes: 30
  focus_time: '14:00'
  focus_color: Orange
  review_time: '11:00'
  review_minutes: 30
  review_room: Magnolia Room
  client_label: Clients
  client_ringtone: Sonar
  update_reader: 2
  update_copy: 4
  expenses_contact: 2
  cost_code: Ember
  planning_notebook: Someday
  planning_reader: 5
  planning_editable: false
  team_channel: '#team-beacon'
  weekly_update_channel: '#project-pulse'
  weekly_update_tag: 2
  slides_reviewer: 2
  spreadsheet_reviewer: 1
  day_off_cover: 2
  day_off_notice_days: 2
  day_off_notice_time: '11:00'
  lunch_status_emoji: Salad
  lunch_status_minutes: 90
  request_list: Work
  request_priority: High
routine:
  handyman: Hal Brandt
  workday_alarm: 07:30
  former_workday_alarm: 06:15
  weekend_alarm: 09:15
  alarm_sound: Harbor Bells
  snooze: 5
  early_start_lead: 45
  timer_sound: Radar
  weekend_grocery_window: '10:00'
  weekday_grocery_window: 08:00
  sunday_park: Willow Lake
  cafe_list: Weekend ideas
  walk_spot: footbridge
  walk_time: '10:00'
  reading_notebook: Projects
  reading_note_color: Lilac
  parking_notebook: Personal
  parking_note_color: Lemon
  recycling_day: Tuesday
  recycling_reminder: '21:30'
  chore_list: Weekly
  errand_reminder: '17:45'
  errand_list: Home
  postpone_days: 1
food:
  workday_cafe: University Gate
  workday_drink: White Mocha
  coffee_size: Small
  coffee_milk: Whole milk
  coffee_syrup: Hazelnut
  weekend_cafe: Market Square
  weekend_drink: Latte
  weekend_pastry: Butter Croissant
  dinner_restaurant: Kumo Sushi
  dinner_dish: Shrimp Tempura Don
  dinner_tip: 500
  lunch_restaurant: Corner Counter
  lunch_dish: Lox Bagel
  lunch_tip: 400
  milk: Soy Milk
  bread: Sourdough Bread
  eggs: Large White Eggs
  produce_range: Farmstand
  photo_filter: Fade
  photo_audience: Close friends
  photo_hashtag: '#homecooking'
dining:
  saturday_restaurant: Le Petit Quai
  saturday_seating: Window
  former_lunch_restaurant: Tinto
  lunch_restaurant: Bistro Colette
  lunch_time: '12:00'
  lunch_seating: Booth
  brunch_restaurant: The Larder
  brunch_time: '11:00'
  brunch_seating: Bar
transport:
  former_commute: Transit
  commute: Drive
  weekend_mode: Drive
  route_rule: Simplest
  gas_money: 1200
  daytime_ride: XL
  former_night_ride: Standard
  night_ride: Saver
  airport_ride: Standard
  airport_card: Credit
  driver_tip: 10
travel:
  vacation_cards: Debit and Credit
  bank_alerts: Phone call
  work_airline: Bluecrest
  work_departure: Evening
  work_fare: Flex
  work_bags: 0
  leisure_flight: Least CO2
  leisure_fare: Main
  leisure_bags: 0
  plane_seat: Window
  plane_section: Rear
  work_hotel_chain: Corvane
  work_room: Deluxe King
  work_hotel_rate: Flexible
  leisure_hotel: Most central
  leisure_hotel_rate: Breakfast
  room_request: Blackout curtains
  posted_shot: Park
  photo_filter: Moss
  photo_audience: Close friends
  photo_tag: Partner
  train_out_hour: 9
  train_back_hour: 19
  train_class: Comfort
  train_ticket: Anytime
  train_seat: Window
  train_coach: Panorama
shopping:
  substitutions: Call me first
  grocery_handoff: Hand it to me
  coffee: Tidewater Espresso Coffee
  coffee_bags: 3
  coffee_destination: Home
  parcel_destination: Home
  shipping_speed: Two-day
  gadget_brand: Kestrel
  gadget_color: White
  clothing_size: S
  gift_wrap: Kraft paper
money:
  rent: 145000
  rent_account: Household Checking
  power_account: Everyday Checking
  savings_goal: Rainy Day
  saving: 20000
  card_plan: Statement balance
  card_account: Joint Checking
  relative_helped: Brother
  family_account: Everyday Checking
  coffee_top_up: 5000
  coffee_top_up_card: Credit
  gas_funding: Credit
  coworker_audience: Public
  friend_audience: Friends
  partner_power_share: 50
  cash_out_speed: Instant
communication:
  auto_reply_audience: Everyone
  bills_folder: Money
  landlord_folder: Paperwork
  repairs_copy: Partner
  work_trip_check_in: Brother
  vacation_check_in: Best friend
  call_time: '21:00'
  family_reaction: Clap
  friends_reaction: Laugh
  comment_emoji: Fire
  late_message_time: 07:30
  kudos_reaction: Raised hands
entertainment:
  book_club_time: '15:30'
  sleep_playlist: Deep Rest
  sleep_timer: 30
  sleep_device: Halo Lamp
  after_work_playlist: Mellow Circuits
  weekend_playlist: Golden Hour
  speaker: Kitchen speaker
  favorite_artist: Mira Solheim
  music_quality: High
  playlist_visibility: Private
  jazz_playlist: Side B
  electronic_playlist: Keepers
  recipe_collection: One day
  travel_collection: Keepers
  cinema: Old Mill Picturehouse
  film_format: Standard
  cinema_row: Row D
  cinema_snack: Sweet popcorn
  concert_section: Balcony
  current_show: Outer Meridian
  finished_show: Vineyard Heirs
  series_subtitles: Spanish
  foreign_audio: English dub
  foreign_subtitles: English CC
  favorite_genre: Animation
  movie_quality: 480p
  episode_quality: 1080p
  rental_quality: HD
  rental_card: Debit
health:
  dental_practice: Harbor Dental Care
  clinic: Northside Medical
  appointment_reminder: 2 days before
  appointment_color: Purple
  class: Pilates
  former_class: Yoga Flow
  studio: Pulse Studio
  class_time: '19:30'
  class_row: Middle row
  weekday_route: Heron Marsh Trail
  weekend_route: Canal Loop
  running_shoes: Tarmac Pro
  goal_raise: 20
  pharmacy_branch: Linden Corner
  pharmacy_pickup: Drive-thru
  refill_supply: 30
  painkiller: Naproxen Tablets
  dose_time: 06:30
