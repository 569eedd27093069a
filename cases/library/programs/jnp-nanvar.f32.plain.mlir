// input x: holed 0.2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<3x11xf32>) -> (tensor<3xf32> {jax.result_info = "result"}) {
    %0 = call @nanvar(%arg0) : (tensor<3x11xf32>) -> tensor<3xf32>
    return %0 : tensor<3xf32>
  }
  func.func private @nanvar(%arg0: tensor<3x11xf32>) -> tensor<3xf32> {
    %0 = call @nanmean(%arg0) : (tensor<3x11xf32>) -> tensor<3x1xf32>
    %1 = stablehlo.compare NE, %arg0, %arg0, FLOAT : (tensor<3x11xf32>, tensor<3x11xf32>) -> tensor<3x11xi1>
    %2 = stablehlo.broadcast_in_dim %0, dims = [0, 1] : (tensor<3x1xf32>) -> tensor<3x11xf32>
    %3 = stablehlo.subtract %arg0, %2 : tensor<3x11xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %4 = call @_where_0(%1, %c, %3) : (tensor<3x11xi1>, tensor<i32>, tensor<3x11xf32>) -> tensor<3x11xf32>
    %5 = chlo.square %4 : tensor<3x11xf32> -> tensor<3x11xf32>
    %6 = stablehlo.compare NE, %arg0, %arg0, FLOAT : (tensor<3x11xf32>, tensor<3x11xf32>) -> tensor<3x11xi1>
    %7 = stablehlo.not %6 : tensor<3x11xi1>
    %8 = stablehlo.convert %7 : (tensor<3x11xi1>) -> tensor<3x11xi32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %9 = stablehlo.reduce(%8 init: %c_0) applies stablehlo.add across dimensions = [1] : (tensor<3x11xi32>, tensor<i32>) -> tensor<3xi32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %10 = stablehlo.broadcast_in_dim %c_1, dims = [] : (tensor<i32>) -> tensor<3xi32>
    %11 = stablehlo.subtract %9, %10 : tensor<3xi32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %12 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<3xi32>
    %13 = stablehlo.compare LE, %11, %12, SIGNED : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %14 = stablehlo.reduce(%5 init: %cst) applies stablehlo.add across dimensions = [1] : (tensor<3x11xf32>, tensor<f32>) -> tensor<3xf32>
    %cst_3 = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %15 = call @_where_1(%13, %cst_3, %14) : (tensor<3xi1>, tensor<f32>, tensor<3xf32>) -> tensor<3xf32>
    %c_4 = stablehlo.constant dense<1> : tensor<i32>
    %16 = call @_where_2(%13, %c_4, %11) : (tensor<3xi1>, tensor<i32>, tensor<3xi32>) -> tensor<3xi32>
    %17 = stablehlo.convert %16 : (tensor<3xi32>) -> tensor<3xf32>
    %18 = stablehlo.divide %15, %17 : tensor<3xf32>
    return %18 : tensor<3xf32>
  }
  func.func private @nanmean(%arg0: tensor<3x11xf32>) -> tensor<3x1xf32> {
    %0 = stablehlo.compare NE, %arg0, %arg0, FLOAT : (tensor<3x11xf32>, tensor<3x11xf32>) -> tensor<3x11xi1>
    %1 = stablehlo.not %0 : tensor<3x11xi1>
    %2 = stablehlo.convert %1 : (tensor<3x11xi1>) -> tensor<3x11xi32>
    %3 = stablehlo.convert %2 : (tensor<3x11xi32>) -> tensor<3x11xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %4 = stablehlo.reduce(%3 init: %cst) applies stablehlo.add across dimensions = [1] : (tensor<3x11xf32>, tensor<f32>) -> tensor<3xf32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [0] : (tensor<3xf32>) -> tensor<3x1xf32>
    %6 = call @nansum(%arg0) : (tensor<3x11xf32>) -> tensor<3x1xf32>
    %7 = stablehlo.divide %6, %5 : tensor<3x1xf32>
    return %7 : tensor<3x1xf32>
  }
  func.func private @nansum(%arg0: tensor<3x11xf32>) -> tensor<3x1xf32> {
    %0 = stablehlo.compare NE, %arg0, %arg0, FLOAT : (tensor<3x11xf32>, tensor<3x11xf32>) -> tensor<3x11xi1>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = call @_where(%0, %cst, %arg0) : (tensor<3x11xi1>, tensor<f32>, tensor<3x11xf32>) -> tensor<3x11xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %2 = stablehlo.reduce(%1 init: %cst_0) applies stablehlo.add across dimensions = [1] : (tensor<3x11xf32>, tensor<f32>) -> tensor<3xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [0] : (tensor<3xf32>) -> tensor<3x1xf32>
    return %3 : tensor<3x1xf32>
  }
  func.func private @_where(%arg0: tensor<3x11xi1>, %arg1: tensor<f32>, %arg2: tensor<3x11xf32>) -> tensor<3x11xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<f32>) -> tensor<3x11xf32>
    %1 = stablehlo.select %arg0, %0, %arg2 : tensor<3x11xi1>, tensor<3x11xf32>
    return %1 : tensor<3x11xf32>
  }
  func.func private @_where_0(%arg0: tensor<3x11xi1>, %arg1: tensor<i32>, %arg2: tensor<3x11xf32>) -> tensor<3x11xf32> {
    %0 = stablehlo.convert %arg1 : (tensor<i32>) -> tensor<f32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<3x11xf32>
    %2 = stablehlo.select %arg0, %1, %arg2 : tensor<3x11xi1>, tensor<3x11xf32>
    return %2 : tensor<3x11xf32>
  }
  func.func private @_where_1(%arg0: tensor<3xi1>, %arg1: tensor<f32>, %arg2: tensor<3xf32>) -> tensor<3xf32> {
    %0 = stablehlo.convert %arg1 : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<3xf32>
    %2 = stablehlo.select %arg0, %1, %arg2 : tensor<3xi1>, tensor<3xf32>
    return %2 : tensor<3xf32>
  }
  func.func private @_where_2(%arg0: tensor<3xi1>, %arg1: tensor<i32>, %arg2: tensor<3xi32>) -> tensor<3xi32> {
    %0 = stablehlo.convert %arg1 : tensor<i32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<i32>) -> tensor<3xi32>
    %2 = stablehlo.select %arg0, %1, %arg2 : tensor<3xi1>, tensor<3xi32>
    return %2 : tensor<3xi32>
  }
}
