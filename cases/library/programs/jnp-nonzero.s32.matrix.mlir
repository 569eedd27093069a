// input x: whole -1 1
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<3x5xi32>) -> (tensor<14xi32> {jax.result_info = "result[0]"}, tensor<14xi32> {jax.result_info = "result[1]"}) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<3x5xi32>
    %1 = stablehlo.compare NE, %arg0, %0, SIGNED : (tensor<3x5xi32>, tensor<3x5xi32>) -> tensor<3x5xi1>
    %2 = call @cumsum(%1) : (tensor<3x5xi1>) -> tensor<15xi32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %3 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<14xi32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %4 = call @clip(%2, %c_1) : (tensor<15xi32>, tensor<i32>) -> tensor<15xi32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %5 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<15xi32>
    %6 = stablehlo.compare LT, %4, %5, SIGNED : (tensor<15xi32>, tensor<15xi32>) -> tensor<15xi1>
    %c_3 = stablehlo.constant dense<14> : tensor<i32>
    %7 = stablehlo.broadcast_in_dim %c_3, dims = [] : (tensor<i32>) -> tensor<15xi32>
    %8 = stablehlo.add %4, %7 : tensor<15xi32>
    %9 = stablehlo.select %6, %8, %4 : tensor<15xi1>, tensor<15xi32>
    %10 = stablehlo.broadcast_in_dim %9, dims = [0] : (tensor<15xi32>) -> tensor<15x1xi32>
    %c_4 = stablehlo.constant dense<1> : tensor<i32>
    %11 = stablehlo.broadcast_in_dim %c_4, dims = [] : (tensor<i32>) -> tensor<15xi32>
    %12 = "stablehlo.scatter"(%3, %10, %11) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = false}> ({
    ^bb0(%arg1: tensor<i32>, %arg2: tensor<i32>):
      %25 = stablehlo.add %arg1, %arg2 : tensor<i32>
      stablehlo.return %25 : tensor<i32>
    }) : (tensor<14xi32>, tensor<15x1xi32>, tensor<15xi32>) -> tensor<14xi32>
    %13 = call @cumsum_1(%12) : (tensor<14xi32>) -> tensor<14xi32>
    %c_5 = stablehlo.constant dense<5> : tensor<i32>
    %14 = call @floor_divide(%13, %c_5) : (tensor<14xi32>, tensor<i32>) -> tensor<14xi32>
    %c_6 = stablehlo.constant dense<3> : tensor<i32>
    %15 = call @remainder(%14, %c_6) : (tensor<14xi32>, tensor<i32>) -> tensor<14xi32>
    %c_7 = stablehlo.constant dense<1> : tensor<i32>
    %16 = call @floor_divide(%13, %c_7) : (tensor<14xi32>, tensor<i32>) -> tensor<14xi32>
    %c_8 = stablehlo.constant dense<5> : tensor<i32>
    %17 = call @remainder(%16, %c_8) : (tensor<14xi32>, tensor<i32>) -> tensor<14xi32>
    %18 = stablehlo.iota dim = 0 : tensor<14xi32>
    %19 = stablehlo.convert %1 : (tensor<3x5xi1>) -> tensor<3x5xi32>
    %c_9 = stablehlo.constant dense<0> : tensor<i32>
    %20 = stablehlo.reduce(%19 init: %c_9) applies stablehlo.add across dimensions = [0, 1] : (tensor<3x5xi32>, tensor<i32>) -> tensor<i32>
    %21 = stablehlo.broadcast_in_dim %20, dims = [] : (tensor<i32>) -> tensor<14xi32>
    %22 = stablehlo.compare GE, %18, %21, SIGNED : (tensor<14xi32>, tensor<14xi32>) -> tensor<14xi1>
    %c_10 = stablehlo.constant dense<-1> : tensor<i32>
    %23 = call @_where_4(%22, %c_10, %15) : (tensor<14xi1>, tensor<i32>, tensor<14xi32>) -> tensor<14xi32>
    %c_11 = stablehlo.constant dense<-1> : tensor<i32>
    %24 = call @_where_4(%22, %c_11, %17) : (tensor<14xi1>, tensor<i32>, tensor<14xi32>) -> tensor<14xi32>
    return %23, %24 : tensor<14xi32>, tensor<14xi32>
  }
  func.func private @cumsum(%arg0: tensor<3x5xi1>) -> tensor<15xi32> {
    %0 = stablehlo.reshape %arg0 : (tensor<3x5xi1>) -> tensor<15xi1>
    %1 = stablehlo.convert %0 : (tensor<15xi1>) -> tensor<15xi32>
    %2 = call @cumsum_0(%1) : (tensor<15xi32>) -> tensor<15xi32>
    return %2 : tensor<15xi32>
  }
  func.func private @cumsum_0(%arg0: tensor<15xi32>) -> tensor<15xi32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<i32>
    %1 = "stablehlo.reduce_window"(%arg0, %0) <{base_dilations = array<i64: 1>, padding = dense<[[14, 0]]> : tensor<1x2xi64>, window_dilations = array<i64: 1>, window_dimensions = array<i64: 15>, window_strides = array<i64: 1>}> ({
    ^bb0(%arg1: tensor<i32>, %arg2: tensor<i32>):
      %2 = stablehlo.add %arg1, %arg2 : tensor<i32>
      stablehlo.return %2 : tensor<i32>
    }) : (tensor<15xi32>, tensor<i32>) -> tensor<15xi32>
    return %1 : tensor<15xi32>
  }
  func.func private @clip(%arg0: tensor<15xi32>, %arg1: tensor<i32>) -> tensor<15xi32> {
    %0 = stablehlo.convert %arg1 : tensor<i32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<i32>) -> tensor<15xi32>
    %2 = stablehlo.maximum %1, %arg0 : tensor<15xi32>
    return %2 : tensor<15xi32>
  }
  func.func private @cumsum_1(%arg0: tensor<14xi32>) -> tensor<14xi32> {
    %0 = call @cumsum_2(%arg0) : (tensor<14xi32>) -> tensor<14xi32>
    return %0 : tensor<14xi32>
  }
  func.func private @cumsum_2(%arg0: tensor<14xi32>) -> tensor<14xi32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<i32>
    %1 = "stablehlo.reduce_window"(%arg0, %0) <{base_dilations = array<i64: 1>, padding = dense<[[13, 0]]> : tensor<1x2xi64>, window_dilations = array<i64: 1>, window_dimensions = array<i64: 14>, window_strides = array<i64: 1>}> ({
    ^bb0(%arg1: tensor<i32>, %arg2: tensor<i32>):
      %2 = stablehlo.add %arg1, %arg2 : tensor<i32>
      stablehlo.return %2 : tensor<i32>
    }) : (tensor<14xi32>, tensor<i32>) -> tensor<14xi32>
    return %1 : tensor<14xi32>
  }
  func.func private @floor_divide(%arg0: tensor<14xi32>, %arg1: tensor<i32>) -> tensor<14xi32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<i32>) -> tensor<14xi32>
    %1 = stablehlo.divide %arg0, %0 : tensor<14xi32>
    %2 = stablehlo.sign %arg0 : tensor<14xi32>
    %3 = stablehlo.sign %arg1 : tensor<i32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [] : (tensor<i32>) -> tensor<14xi32>
    %5 = stablehlo.compare NE, %2, %4, SIGNED : (tensor<14xi32>, tensor<14xi32>) -> tensor<14xi1>
    %6 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<i32>) -> tensor<14xi32>
    %7 = stablehlo.remainder %arg0, %6 : tensor<14xi32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %8 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<14xi32>
    %9 = stablehlo.compare NE, %7, %8, SIGNED : (tensor<14xi32>, tensor<14xi32>) -> tensor<14xi1>
    %10 = stablehlo.and %5, %9 : tensor<14xi1>
    %c_0 = stablehlo.constant dense<1> : tensor<i32>
    %11 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<14xi32>
    %12 = stablehlo.subtract %1, %11 : tensor<14xi32>
    %13 = call @_where(%10, %12, %1) : (tensor<14xi1>, tensor<14xi32>, tensor<14xi32>) -> tensor<14xi32>
    return %13 : tensor<14xi32>
  }
  func.func private @_where(%arg0: tensor<14xi1>, %arg1: tensor<14xi32>, %arg2: tensor<14xi32>) -> tensor<14xi32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<14xi1>, tensor<14xi32>
    return %0 : tensor<14xi32>
  }
  func.func private @remainder(%arg0: tensor<14xi32>, %arg1: tensor<i32>) -> tensor<14xi32> {
    %0 = stablehlo.convert %arg1 : tensor<i32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.compare EQ, %0, %c, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_0 = stablehlo.constant dense<1> : tensor<i32>
    %2 = call @_where_3(%1, %c_0, %0) : (tensor<i1>, tensor<i32>, tensor<i32>) -> tensor<i32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [] : (tensor<i32>) -> tensor<14xi32>
    %4 = stablehlo.remainder %arg0, %3 : tensor<14xi32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %5 = stablehlo.broadcast_in_dim %c_1, dims = [] : (tensor<i32>) -> tensor<14xi32>
    %6 = stablehlo.compare NE, %4, %5, SIGNED : (tensor<14xi32>, tensor<14xi32>) -> tensor<14xi1>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %7 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<14xi32>
    %8 = stablehlo.compare LT, %4, %7, SIGNED : (tensor<14xi32>, tensor<14xi32>) -> tensor<14xi1>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %9 = stablehlo.compare LT, %2, %c_3, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %10 = stablehlo.broadcast_in_dim %9, dims = [] : (tensor<i1>) -> tensor<14xi1>
    %11 = stablehlo.compare NE, %8, %10, UNSIGNED : (tensor<14xi1>, tensor<14xi1>) -> tensor<14xi1>
    %12 = stablehlo.and %11, %6 : tensor<14xi1>
    %13 = stablehlo.broadcast_in_dim %2, dims = [] : (tensor<i32>) -> tensor<14xi32>
    %14 = stablehlo.add %4, %13 : tensor<14xi32>
    %15 = stablehlo.select %12, %14, %4 : tensor<14xi1>, tensor<14xi32>
    return %15 : tensor<14xi32>
  }
  func.func private @_where_3(%arg0: tensor<i1>, %arg1: tensor<i32>, %arg2: tensor<i32>) -> tensor<i32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<i1>, tensor<i32>
    return %0 : tensor<i32>
  }
  func.func private @_where_4(%arg0: tensor<14xi1>, %arg1: tensor<i32>, %arg2: tensor<14xi32>) -> tensor<14xi32> {
    %0 = stablehlo.convert %arg1 : tensor<i32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<i32>) -> tensor<14xi32>
    %2 = stablehlo.select %arg0, %1, %arg2 : tensor<14xi1>, tensor<14xi32>
    return %2 : tensor<14xi32>
  }
}
