// input x: distinct
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<13xf32>) -> (tensor<13xi32> {jax.result_info = "result"}) {
    %cst = stablehlo.constant dense<[-3.000000e+00, 0.000000e+00, 1.000000e+00, 4.000000e+00]> : tensor<4xf32>
    %0 = call @digitize(%arg0, %cst) : (tensor<13xf32>, tensor<4xf32>) -> tensor<13xi32>
    return %0 : tensor<13xi32>
  }
  func.func private @digitize(%arg0: tensor<13xf32>, %arg1: tensor<4xf32>) -> tensor<13xi32> {
    %0 = stablehlo.slice %arg1 [3:4] : (tensor<4xf32>) -> tensor<1xf32>
    %1 = stablehlo.reshape %0 : (tensor<1xf32>) -> tensor<f32>
    %2 = stablehlo.slice %arg1 [0:1] : (tensor<4xf32>) -> tensor<1xf32>
    %3 = stablehlo.reshape %2 : (tensor<1xf32>) -> tensor<f32>
    %4 = stablehlo.compare GE, %1, %3, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %5 = call @searchsorted(%arg1, %arg0) : (tensor<4xf32>, tensor<13xf32>) -> tensor<13xi32>
    %6 = stablehlo.reverse %arg1, dims = [0] : tensor<4xf32>
    %7 = call @searchsorted(%6, %arg0) : (tensor<4xf32>, tensor<13xf32>) -> tensor<13xi32>
    %c = stablehlo.constant dense<4> : tensor<i32>
    %8 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<13xi32>
    %9 = stablehlo.subtract %8, %7 : tensor<13xi32>
    %10 = call @_where(%4, %5, %9) : (tensor<i1>, tensor<13xi32>, tensor<13xi32>) -> tensor<13xi32>
    return %10 : tensor<13xi32>
  }
  func.func private @searchsorted(%arg0: tensor<4xf32>, %arg1: tensor<13xf32>) -> tensor<13xi32> {
    %0 = call @_searchsorted_compare_all_impl(%arg0, %arg1) : (tensor<4xf32>, tensor<13xf32>) -> tensor<13xi32>
    return %0 : tensor<13xi32>
  }
  func.func private @_searchsorted_compare_all_impl(%arg0: tensor<4xf32>, %arg1: tensor<13xf32>) -> tensor<13xi32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<4xf32>
    %1 = stablehlo.compare EQ, %arg0, %0, FLOAT : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xi1>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<4xf32>
    %3 = stablehlo.select %1, %2, %arg0 : tensor<4xi1>, tensor<4xf32>
    %4 = stablehlo.compare NE, %arg0, %arg0, FLOAT : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xi1>
    %cst_1 = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %5 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<4xf32>
    %6 = stablehlo.select %4, %5, %3 : tensor<4xi1>, tensor<4xf32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %8 = stablehlo.compare EQ, %arg1, %7, FLOAT : (tensor<13xf32>, tensor<13xf32>) -> tensor<13xi1>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %9 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %10 = stablehlo.select %8, %9, %arg1 : tensor<13xi1>, tensor<13xf32>
    %11 = stablehlo.compare NE, %arg1, %arg1, FLOAT : (tensor<13xf32>, tensor<13xf32>) -> tensor<13xi1>
    %cst_4 = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %12 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %13 = stablehlo.select %11, %12, %10 : tensor<13xi1>, tensor<13xf32>
    %14 = stablehlo.broadcast_in_dim %13, dims = [1] : (tensor<13xf32>) -> tensor<1x13xf32>
    %15 = stablehlo.broadcast_in_dim %6, dims = [0] : (tensor<4xf32>) -> tensor<4x1xf32>
    %16 = stablehlo.broadcast_in_dim %15, dims = [0, 1] : (tensor<4x1xf32>) -> tensor<4x13xf32>
    %17 = stablehlo.broadcast_in_dim %14, dims = [0, 1] : (tensor<1x13xf32>) -> tensor<4x13xf32>
    %18 = stablehlo.compare LE, %16, %17, TOTALORDER : (tensor<4x13xf32>, tensor<4x13xf32>) -> tensor<4x13xi1>
    %19 = stablehlo.convert %18 : (tensor<4x13xi1>) -> tensor<4x13xi32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %20 = stablehlo.reduce(%19 init: %c) applies stablehlo.add across dimensions = [0] : (tensor<4x13xi32>, tensor<i32>) -> tensor<13xi32>
    return %20 : tensor<13xi32>
  }
  func.func private @_where(%arg0: tensor<i1>, %arg1: tensor<13xi32>, %arg2: tensor<13xi32>) -> tensor<13xi32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<i1>, tensor<13xi32>
    return %0 : tensor<13xi32>
  }
}
