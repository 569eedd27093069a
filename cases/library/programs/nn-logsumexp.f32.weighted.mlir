// input x: normal 0 2
// input b: uniform 0.25 4
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<4x11xf32>, %arg1: tensor<4x11xf32>) -> (tensor<11xf32> {jax.result_info = "result"}) {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<4x11xf32>
    %1 = stablehlo.compare NE, %arg1, %0, FLOAT : (tensor<4x11xf32>, tensor<4x11xf32>) -> tensor<4x11xi1>
    %cst_0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %2 = call @_where(%1, %arg0, %cst_0) : (tensor<4x11xi1>, tensor<4x11xf32>, tensor<f32>) -> tensor<4x11xf32>
    %cst_1 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %3 = stablehlo.reduce(%2 init: %cst_1) applies stablehlo.maximum across dimensions = [0] : (tensor<4x11xf32>, tensor<f32>) -> tensor<11xf32>
    %cst_2 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %5 = stablehlo.maximum %4, %3 : tensor<11xf32>
    %6 = stablehlo.is_finite %5 : (tensor<11xf32>) -> tensor<11xi1>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %8 = stablehlo.select %6, %5, %7 : tensor<11xi1>, tensor<11xf32>
    %9 = stablehlo.broadcast_in_dim %8, dims = [1] : (tensor<11xf32>) -> tensor<1x11xf32>
    %10 = stablehlo.broadcast_in_dim %9, dims = [0, 1] : (tensor<1x11xf32>) -> tensor<4x11xf32>
    %11 = stablehlo.subtract %2, %10 : tensor<4x11xf32>
    %12 = stablehlo.exponential %11 : tensor<4x11xf32>
    %13 = stablehlo.multiply %12, %arg1 : tensor<4x11xf32>
    %cst_4 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %14 = stablehlo.reduce(%13 init: %cst_4) applies stablehlo.add across dimensions = [0] : (tensor<4x11xf32>, tensor<f32>) -> tensor<11xf32>
    %15 = stablehlo.sign %14 : tensor<11xf32>
    %16 = stablehlo.abs %14 : tensor<11xf32>
    %17 = stablehlo.log %16 : tensor<11xf32>
    %18 = stablehlo.add %17, %8 : tensor<11xf32>
    %cst_5 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %19 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %20 = stablehlo.compare LT, %15, %19, FLOAT : (tensor<11xf32>, tensor<11xf32>) -> tensor<11xi1>
    %cst_6 = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %21 = call @_where_0(%20, %cst_6, %18) : (tensor<11xi1>, tensor<f32>, tensor<11xf32>) -> tensor<11xf32>
    return %21 : tensor<11xf32>
  }
  func.func private @_where(%arg0: tensor<4x11xi1>, %arg1: tensor<4x11xf32>, %arg2: tensor<f32>) -> tensor<4x11xf32> {
    %0 = stablehlo.convert %arg2 : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<4x11xf32>
    %2 = stablehlo.select %arg0, %arg1, %1 : tensor<4x11xi1>, tensor<4x11xf32>
    return %2 : tensor<4x11xf32>
  }
  func.func private @_where_0(%arg0: tensor<11xi1>, %arg1: tensor<f32>, %arg2: tensor<11xf32>) -> tensor<11xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %1 = stablehlo.select %arg0, %0, %arg2 : tensor<11xi1>, tensor<11xf32>
    return %1 : tensor<11xf32>
  }
}
