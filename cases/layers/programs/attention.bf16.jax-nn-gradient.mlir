// input cotangent: normal 0 1
// input q: normal 0 1
// input k: normal 0 1
// input v: normal 0 1
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<3x7x4x10xbf16>, %arg1: tensor<3x7x4x10xbf16>, %arg2: tensor<3x7x2x10xbf16>, %arg3: tensor<3x7x2x10xbf16>) -> (tensor<3x7x4x10xbf16> {jax.result_info = "result[0]"}, tensor<3x7x2x10xbf16> {jax.result_info = "result[1]"}, tensor<3x7x2x10xbf16> {jax.result_info = "result[2]"}) {
    %c = stablehlo.constant dense<[0, 1, 2, 3, 4, 5, 6]> : tensor<7xi32>
    %c_0 = stablehlo.constant dense<[0, 1, 2, 3, 4, 5, 6]> : tensor<7xi32>
    %0 = stablehlo.reshape %arg1 : (tensor<3x7x4x10xbf16>) -> tensor<3x7x2x2x10xbf16>
    %1 = stablehlo.dot_general %0, %arg2, batching_dims = [0, 2] x [0, 2], contracting_dims = [4] x [3], precision = [DEFAULT, DEFAULT], algorithm = <lhs_precision_type = bf16, rhs_precision_type = bf16, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 1, allow_imprecise_accumulation = false> : (tensor<3x7x2x2x10xbf16>, tensor<3x7x2x10xbf16>) -> tensor<3x2x7x2x7xf32>
    %cst = stablehlo.constant dense<0.316227764> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<3x2x7x2x7xf32>
    %3 = stablehlo.multiply %1, %2 : tensor<3x2x7x2x7xf32>
    %c_1 = stablehlo.constant dense<true> : tensor<i1>
    %4 = stablehlo.broadcast_in_dim %c_1, dims = [] : (tensor<i1>) -> tensor<3x2x7x7xi1>
    %c_2 = stablehlo.constant dense<true> : tensor<i1>
    %5 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i1>) -> tensor<7x7xi1>
    %6 = call @tril(%5) : (tensor<7x7xi1>) -> tensor<7x7xi1>
    %7 = stablehlo.broadcast_in_dim %6, dims = [2, 3] : (tensor<7x7xi1>) -> tensor<1x1x7x7xi1>
    %8 = stablehlo.broadcast_in_dim %7, dims = [0, 1, 2, 3] : (tensor<1x1x7x7xi1>) -> tensor<3x2x7x7xi1>
    %9 = stablehlo.and %4, %8 : tensor<3x2x7x7xi1>
    %10 = stablehlo.broadcast_in_dim %c, dims = [0] : (tensor<7xi32>) -> tensor<7x1xi32>
    %11 = stablehlo.broadcast_in_dim %c_0, dims = [1] : (tensor<7xi32>) -> tensor<1x7xi32>
    %c_3 = stablehlo.constant dense<4> : tensor<i32>
    %12 = stablehlo.broadcast_in_dim %c_3, dims = [] : (tensor<i32>) -> tensor<1x7xi32>
    %13 = stablehlo.add %11, %12 : tensor<1x7xi32>
    %14 = stablehlo.broadcast_in_dim %10, dims = [0, 1] : (tensor<7x1xi32>) -> tensor<7x7xi32>
    %15 = stablehlo.broadcast_in_dim %13, dims = [0, 1] : (tensor<1x7xi32>) -> tensor<7x7xi32>
    %16 = stablehlo.compare LE, %14, %15, SIGNED : (tensor<7x7xi32>, tensor<7x7xi32>) -> tensor<7x7xi1>
    %17 = stablehlo.broadcast_in_dim %c, dims = [0] : (tensor<7xi32>) -> tensor<7x1xi32>
    %18 = stablehlo.broadcast_in_dim %c_0, dims = [1] : (tensor<7xi32>) -> tensor<1x7xi32>
    %c_4 = stablehlo.constant dense<0> : tensor<i32>
    %19 = stablehlo.broadcast_in_dim %c_4, dims = [] : (tensor<i32>) -> tensor<1x7xi32>
    %20 = stablehlo.subtract %18, %19 : tensor<1x7xi32>
    %21 = stablehlo.broadcast_in_dim %17, dims = [0, 1] : (tensor<7x1xi32>) -> tensor<7x7xi32>
    %22 = stablehlo.broadcast_in_dim %20, dims = [0, 1] : (tensor<1x7xi32>) -> tensor<7x7xi32>
    %23 = stablehlo.compare GE, %21, %22, SIGNED : (tensor<7x7xi32>, tensor<7x7xi32>) -> tensor<7x7xi1>
    %24 = stablehlo.and %23, %16 : tensor<7x7xi1>
    %25 = stablehlo.broadcast_in_dim %24, dims = [2, 3] : (tensor<7x7xi1>) -> tensor<1x1x7x7xi1>
    %26 = stablehlo.broadcast_in_dim %25, dims = [0, 1, 2, 3] : (tensor<1x1x7x7xi1>) -> tensor<3x2x7x7xi1>
    %27 = stablehlo.and %9, %26 : tensor<3x2x7x7xi1>
    %cst_5 = stablehlo.constant dense<-2.38197633E+38> : tensor<f32>
    %28:3 = call @_where(%27, %3, %cst_5) : (tensor<3x2x7x7xi1>, tensor<3x2x7x2x7xf32>, tensor<f32>) -> (tensor<2x3x2x7x7xf32>, tensor<2x3x2x7x7xi1>, tensor<2x3x2x7x7xf32>)
    %cst_6 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %29 = stablehlo.reduce(%28#0 init: %cst_6) applies stablehlo.maximum across dimensions = [4] : (tensor<2x3x2x7x7xf32>, tensor<f32>) -> tensor<2x3x2x7xf32>
    %30 = stablehlo.reshape %29 : (tensor<2x3x2x7xf32>) -> tensor<2x3x2x7x1xf32>
    %31 = stablehlo.broadcast_in_dim %30, dims = [0, 1, 2, 3, 4] : (tensor<2x3x2x7x1xf32>) -> tensor<2x3x2x7x7xf32>
    %32 = stablehlo.compare EQ, %28#0, %31, FLOAT : (tensor<2x3x2x7x7xf32>, tensor<2x3x2x7x7xf32>) -> tensor<2x3x2x7x7xi1>
    %33 = stablehlo.convert %32 : (tensor<2x3x2x7x7xi1>) -> tensor<2x3x2x7x7xf32>
    %cst_7 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %34 = stablehlo.reduce(%33 init: %cst_7) applies stablehlo.add across dimensions = [4] : (tensor<2x3x2x7x7xf32>, tensor<f32>) -> tensor<2x3x2x7xf32>
    %cst_8 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %35 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<2x3x2x7xf32>
    %36 = stablehlo.maximum %35, %29 : tensor<2x3x2x7xf32>
    %37 = stablehlo.compare EQ, %29, %36, FLOAT : (tensor<2x3x2x7xf32>, tensor<2x3x2x7xf32>) -> tensor<2x3x2x7xi1>
    %cst_9 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %38 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<2x3x2x7xf32>
    %cst_10 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %39 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<f32>) -> tensor<2x3x2x7xf32>
    %40 = stablehlo.select %37, %38, %39 : tensor<2x3x2x7xi1>, tensor<2x3x2x7xf32>
    %cst_11 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %41 = stablehlo.broadcast_in_dim %cst_11, dims = [] : (tensor<f32>) -> tensor<2x3x2x7xf32>
    %42 = stablehlo.compare EQ, %41, %36, FLOAT : (tensor<2x3x2x7xf32>, tensor<2x3x2x7xf32>) -> tensor<2x3x2x7xi1>
    %cst_12 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %43 = stablehlo.broadcast_in_dim %cst_12, dims = [] : (tensor<f32>) -> tensor<2x3x2x7xf32>
    %cst_13 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %44 = stablehlo.broadcast_in_dim %cst_13, dims = [] : (tensor<f32>) -> tensor<2x3x2x7xf32>
    %45 = stablehlo.select %42, %43, %44 : tensor<2x3x2x7xi1>, tensor<2x3x2x7xf32>
    %46 = stablehlo.divide %40, %45 : tensor<2x3x2x7xf32>
    %47 = stablehlo.broadcast_in_dim %36, dims = [0, 1, 2, 3] : (tensor<2x3x2x7xf32>) -> tensor<2x3x2x7x1xf32>
    %48 = stablehlo.broadcast_in_dim %47, dims = [0, 1, 2, 3, 4] : (tensor<2x3x2x7x1xf32>) -> tensor<2x3x2x7x7xf32>
    %49 = stablehlo.subtract %28#0, %48 : tensor<2x3x2x7x7xf32>
    %50 = stablehlo.exponential %49 : tensor<2x3x2x7x7xf32>
    %cst_14 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %51 = stablehlo.reduce(%50 init: %cst_14) applies stablehlo.add across dimensions = [4] : (tensor<2x3x2x7x7xf32>, tensor<f32>) -> tensor<2x3x2x7xf32>
    %52 = stablehlo.broadcast_in_dim %51, dims = [0, 1, 2, 3] : (tensor<2x3x2x7xf32>) -> tensor<2x3x2x7x1xf32>
    %53 = stablehlo.broadcast_in_dim %52, dims = [0, 1, 2, 3, 4] : (tensor<2x3x2x7x1xf32>) -> tensor<2x3x2x7x7xf32>
    %54 = stablehlo.divide %50, %53 : tensor<2x3x2x7x7xf32>
    %55 = stablehlo.multiply %52, %52 : tensor<2x3x2x7x1xf32>
    %cst_15 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %56 = stablehlo.broadcast_in_dim %cst_15, dims = [] : (tensor<f32>) -> tensor<2x3x2x7x1xf32>
    %57 = stablehlo.divide %56, %55 : tensor<2x3x2x7x1xf32>
    %58 = stablehlo.convert %54 : (tensor<2x3x2x7x7xf32>) -> tensor<2x3x2x7x7xbf16>
    %59 = stablehlo.dot_general %arg3, %58, batching_dims = [0, 2] x [1, 2], contracting_dims = [1] x [4], precision = [DEFAULT, DEFAULT] : (tensor<3x7x2x10xbf16>, tensor<2x3x2x7x7xbf16>) -> tensor<3x2x10x2x7xbf16>
    %60 = stablehlo.transpose %59, dims = [3, 0, 4, 1, 2] : (tensor<3x2x10x2x7xbf16>) -> tensor<2x3x7x2x10xbf16>
    %61 = stablehlo.transpose %60, dims = [1, 2, 3, 0, 4] : (tensor<2x3x7x2x10xbf16>) -> tensor<3x7x2x2x10xbf16>
    %62 = stablehlo.reshape %61 : (tensor<3x7x2x2x10xbf16>) -> tensor<3x7x4x10xbf16>
    %63 = stablehlo.reshape %arg0 : (tensor<3x7x4x10xbf16>) -> tensor<3x7x2x2x10xbf16>
    %64 = stablehlo.transpose %63, dims = [3, 0, 1, 2, 4] : (tensor<3x7x2x2x10xbf16>) -> tensor<2x3x7x2x10xbf16>
    %65 = stablehlo.transpose %64, dims = [1, 3, 4, 0, 2] : (tensor<2x3x7x2x10xbf16>) -> tensor<3x2x10x2x7xbf16>
    %66 = stablehlo.dot_general %65, %arg3, batching_dims = [0, 1] x [0, 2], contracting_dims = [2] x [3], precision = [DEFAULT, DEFAULT] : (tensor<3x2x10x2x7xbf16>, tensor<3x7x2x10xbf16>) -> tensor<3x2x2x7x7xbf16>
    %67 = stablehlo.transpose %66, dims = [2, 0, 1, 3, 4] : (tensor<3x2x2x7x7xbf16>) -> tensor<2x3x2x7x7xbf16>
    %68 = stablehlo.dot_general %65, %58, batching_dims = [0, 1] x [1, 2], contracting_dims = [3, 4] x [0, 3], precision = [DEFAULT, DEFAULT] : (tensor<3x2x10x2x7xbf16>, tensor<2x3x2x7x7xbf16>) -> tensor<3x2x10x7xbf16>
    %69 = stablehlo.transpose %68, dims = [0, 3, 1, 2] : (tensor<3x2x10x7xbf16>) -> tensor<3x7x2x10xbf16>
    %70 = stablehlo.convert %67 : (tensor<2x3x2x7x7xbf16>) -> tensor<2x3x2x7x7xf32>
    %71 = stablehlo.broadcast_in_dim %57, dims = [0, 1, 2, 3, 4] : (tensor<2x3x2x7x1xf32>) -> tensor<2x3x2x7x7xf32>
    %72 = stablehlo.multiply %70, %71 : tensor<2x3x2x7x7xf32>
    %73 = stablehlo.multiply %72, %50 : tensor<2x3x2x7x7xf32>
    %cst_16 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %74 = stablehlo.reduce(%73 init: %cst_16) applies stablehlo.add across dimensions = [4] : (tensor<2x3x2x7x7xf32>, tensor<f32>) -> tensor<2x3x2x7xf32>
    %75 = stablehlo.reshape %74 : (tensor<2x3x2x7xf32>) -> tensor<2x3x2x7x1xf32>
    %76 = stablehlo.negate %75 : tensor<2x3x2x7x1xf32>
    %77 = stablehlo.broadcast_in_dim %52, dims = [0, 1, 2, 3, 4] : (tensor<2x3x2x7x1xf32>) -> tensor<2x3x2x7x7xf32>
    %78 = stablehlo.divide %70, %77 : tensor<2x3x2x7x7xf32>
    %cst_17 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %79 = stablehlo.reduce(%76 init: %cst_17) applies stablehlo.add across dimensions = [4] : (tensor<2x3x2x7x1xf32>, tensor<f32>) -> tensor<2x3x2x7xf32>
    %80 = stablehlo.broadcast_in_dim %79, dims = [0, 1, 2, 3] : (tensor<2x3x2x7xf32>) -> tensor<2x3x2x7x7xf32>
    %81 = stablehlo.add %78, %80 : tensor<2x3x2x7x7xf32>
    %82 = stablehlo.multiply %81, %50 : tensor<2x3x2x7x7xf32>
    %83 = call @_where_0(%28#1, %28#2, %82) : (tensor<2x3x2x7x7xi1>, tensor<2x3x2x7x7xf32>, tensor<2x3x2x7x7xf32>) -> tensor<3x2x7x2x7xf32>
    %cst_18 = stablehlo.constant dense<0.316227764> : tensor<f32>
    %84 = stablehlo.broadcast_in_dim %cst_18, dims = [] : (tensor<f32>) -> tensor<3x2x7x2x7xf32>
    %85 = stablehlo.multiply %83, %84 : tensor<3x2x7x2x7xf32>
    %86 = stablehlo.dot_general %85, %0, batching_dims = [0, 1] x [0, 2], contracting_dims = [2, 3] x [1, 3], precision = [DEFAULT, DEFAULT], algorithm = <lhs_precision_type = bf16, rhs_precision_type = bf16, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 1, allow_imprecise_accumulation = false> : (tensor<3x2x7x2x7xf32>, tensor<3x7x2x2x10xbf16>) -> tensor<3x2x7x10xf32>
    %87 = stablehlo.transpose %86, dims = [0, 2, 1, 3] : (tensor<3x2x7x10xf32>) -> tensor<3x7x2x10xf32>
    %88 = stablehlo.convert %87 : (tensor<3x7x2x10xf32>) -> tensor<3x7x2x10xbf16>
    %89 = stablehlo.dot_general %85, %arg2, batching_dims = [0, 1] x [0, 2], contracting_dims = [4] x [1], precision = [DEFAULT, DEFAULT], algorithm = <lhs_precision_type = bf16, rhs_precision_type = bf16, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 1, allow_imprecise_accumulation = false> : (tensor<3x2x7x2x7xf32>, tensor<3x7x2x10xbf16>) -> tensor<3x2x7x2x10xf32>
    %90 = stablehlo.transpose %89, dims = [0, 2, 1, 3, 4] : (tensor<3x2x7x2x10xf32>) -> tensor<3x7x2x2x10xf32>
    %91 = stablehlo.convert %90 : (tensor<3x7x2x2x10xf32>) -> tensor<3x7x2x2x10xbf16>
    %92 = stablehlo.reshape %91 : (tensor<3x7x2x2x10xbf16>) -> tensor<3x7x4x10xbf16>
    return %92, %88, %69 : tensor<3x7x4x10xbf16>, tensor<3x7x2x10xbf16>, tensor<3x7x2x10xbf16>
  }
  func.func private @tril(%arg0: tensor<7x7xi1>) -> tensor<7x7xi1> {
    %0 = stablehlo.iota dim = 0 : tensor<7x7xi32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<7x7xi32>
    %2 = stablehlo.add %0, %1 : tensor<7x7xi32>
    %3 = stablehlo.iota dim = 1 : tensor<7x7xi32>
    %4 = stablehlo.compare GE, %2, %3, SIGNED : (tensor<7x7xi32>, tensor<7x7xi32>) -> tensor<7x7xi1>
    %c_0 = stablehlo.constant dense<false> : tensor<i1>
    %5 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i1>) -> tensor<7x7xi1>
    %6 = stablehlo.select %4, %arg0, %5 : tensor<7x7xi1>, tensor<7x7xi1>
    return %6 : tensor<7x7xi1>
  }
  func.func private @_where(%arg0: tensor<3x2x7x7xi1>, %arg1: tensor<3x2x7x2x7xf32>, %arg2: tensor<f32>) -> (tensor<2x3x2x7x7xf32>, tensor<2x3x2x7x7xi1>, tensor<2x3x2x7x7xf32>) {
    %0 = stablehlo.broadcast_in_dim %arg2, dims = [] : (tensor<f32>) -> tensor<3x2x7x7xf32>
    %1 = stablehlo.broadcast_in_dim %arg0, dims = [1, 2, 3, 4] : (tensor<3x2x7x7xi1>) -> tensor<2x3x2x7x7xi1>
    %2 = stablehlo.broadcast_in_dim %0, dims = [1, 2, 3, 4] : (tensor<3x2x7x7xf32>) -> tensor<2x3x2x7x7xf32>
    %3 = stablehlo.transpose %arg1, dims = [3, 0, 1, 2, 4] : (tensor<3x2x7x2x7xf32>) -> tensor<2x3x2x7x7xf32>
    %4 = stablehlo.select %1, %3, %2 : tensor<2x3x2x7x7xi1>, tensor<2x3x2x7x7xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %5 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x3x2x7x7xf32>
    return %4, %1, %5 : tensor<2x3x2x7x7xf32>, tensor<2x3x2x7x7xi1>, tensor<2x3x2x7x7xf32>
  }
  func.func private @_where_0(%arg0: tensor<2x3x2x7x7xi1>, %arg1: tensor<2x3x2x7x7xf32>, %arg2: tensor<2x3x2x7x7xf32>) -> tensor<3x2x7x2x7xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x3x2x7x7xf32>
    %1 = stablehlo.select %arg0, %arg2, %0 : tensor<2x3x2x7x7xi1>, tensor<2x3x2x7x7xf32>
    %2 = stablehlo.transpose %1, dims = [1, 2, 3, 0, 4] : (tensor<2x3x2x7x7xf32>) -> tensor<3x2x7x2x7xf32>
    return %2 : tensor<3x2x7x2x7xf32>
  }
}
